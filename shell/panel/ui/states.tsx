import { CircleAlert, CloudOff, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeError, isRefusal } from '../data/request';
import type { Tone } from './badge';
import { Button } from './button';
import './states.css';

interface Readable<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => unknown;
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children }: EmptyStateProps): ReactNode {
  return (
    <div className="empty">
      <Icon aria-hidden />
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Loading({ rows = 4 }: { rows?: number }): ReactNode {
  return (
    <div className="skeleton" role="status">
      <span className="visually-hidden">Wczytywanie…</span>
      {Array.from({ length: rows }, (_, row) => (
        <i key={row} />
      ))}
    </div>
  );
}

export function LoadError({ query }: { query: Readable<unknown> }): ReactNode {
  return (
    <div role="alert">
      <EmptyState icon={CloudOff} title="Nie udało się wczytać danych">
        <p>{query.error && describeError(query.error)}</p>
        <Button onClick={() => query.refetch()}>Spróbuj ponownie</Button>
      </EmptyState>
    </div>
  );
}

interface NoticeProps {
  tone: Tone;
  icon?: LucideIcon;
  role?: 'alert' | 'status';
  children: ReactNode;
}

export function Notice({ tone, icon: Icon = CircleAlert, role, children }: NoticeProps): ReactNode {
  return (
    <div className="banner" data-tone={tone} role={role}>
      <Icon aria-hidden />
      <div>{children}</div>
    </div>
  );
}

export function ActionError({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <Notice tone="danger" role="alert">
        {describeError(error)}
      </Notice>
    )
  );
}

interface LoadedProps<Data> {
  query: Readable<Data>;
  children: (data: Data) => ReactNode;
}

/**
 * A query's three states. When a refresh fails, what was read before stays. A refusal is shown
 * above it; an outage concerns the whole screen, so `Freshness` reports it once.
 */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data === undefined) return query.error ? <LoadError query={query} /> : <Loading />;
  return (
    <>
      {query.error && isRefusal(query.error) && (
        <Notice tone="warning" role="alert">
          Dane mogą być nieaktualne. {describeError(query.error)}
        </Notice>
      )}
      {children(query.data)}
    </>
  );
}
