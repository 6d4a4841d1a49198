import { useInfiniteQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import {
  AUDIT_ACTIONS,
  AUDIT_KIND_NAMES,
  AUDIT_KINDS,
  type AuditKind,
  type AuditPage,
  type AuditView,
} from '#contract/audit';
import { PANEL_API } from '#contract/panel-session';
import { ROLE_NAMES } from '../accounts/role-names';
import { LIVE, readPanel } from '../data/query-client';
import { Card } from '../layout/screen';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Select } from '../ui/field';
import { countOf, formatMoment } from '../ui/format';
import { Loaded } from '../ui/states';

const KIND_OPTIONS = AUDIT_KIND_NAMES.map((kind) => [kind, AUDIT_KINDS[kind].label] as const);

function Extent({ entry: { action, count, role } }: { entry: AuditView }): ReactNode {
  if (role) return <Badge>{ROLE_NAMES[role]}</Badge>;
  if (action === 'wrong_password' || action === 'wrong_code') {
    return <Badge tone="warning">{countOf(count, 'attempt')}</Badge>;
  }
  if (!(action in AUDIT_KINDS.data.actions)) return null;
  return <span className="muted small">{countOf(count, 'record')}</span>;
}

function Entry({ entry }: { entry: AuditView }): ReactNode {
  const { at, actor, action, subject } = entry;
  return (
    <li>
      <div>
        {AUDIT_ACTIONS[action]}
        {subject && subject !== actor && `: ${subject}`}
        <p className="muted small">
          {actor} · <time dateTime={at}>{formatMoment(at)}</time>
        </p>
      </div>
      <Extent entry={entry} />
    </li>
  );
}

export function AuditLog({ initialKind = 'operations' }: { initialKind?: AuditKind }): ReactNode {
  const [kind, setKind] = useState(initialKind);
  const query = useInfiniteQuery({
    ...LIVE,
    queryKey: [PANEL_API, 'audit', kind],
    queryFn: ({ pageParam }) =>
      readPanel<AuditPage>([PANEL_API, `audit?kind=${kind}${pageParam && `&cursor=${pageParam}`}`]),
    initialPageParam: '',
    getNextPageParam: (page) => page?.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page?.entries ?? []),
  });

  return (
    <Card
      title="Dziennik operacji"
      hint="Kto i kiedy się logował, zmieniał konta lub partnerów, eksportował albo usuwał dane. Dziennik nie zapisuje, czyje to były dane."
    >
      <div className="inline-form">
        <Select label="Rodzaj wpisów" value={kind} options={KIND_OPTIONS} onChange={setKind} />
      </div>
      <Loaded query={query}>
        {(entries) =>
          entries.length === 0 ? (
            <p>Nie ma jeszcze takich wpisów.</p>
          ) : (
            <ul className="entries">
              {entries.map((entry) => (
                <Entry key={entry.id} entry={entry} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {query.hasNextPage && (
        <div>
          <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
            Pokaż starsze
          </Button>
        </div>
      )}
    </Card>
  );
}
