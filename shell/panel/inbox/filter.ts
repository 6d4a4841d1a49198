import { useSearchParams } from 'wouter';
import type { MessageFilter } from '../../../api/contract/panel-messages';

const FILTER_NAMES = ['status', 'service', 'source', 'from', 'to'] as const;

export type FilterChange = Partial<Record<keyof MessageFilter, string>>;

export const NO_NARROWING: FilterChange = { service: '', source: '', from: '', to: '' };

/** With its question mark, or empty. */
export function toQueryString(filter: FilterChange & { cursor?: string }): string {
  const query = new URLSearchParams(Object.entries(filter).filter(([, value]) => value)).toString();
  return query && `?${query}`;
}

/** The filter lives in the URL, so it can be bookmarked. The server checks its values. */
export function useFilter(): [MessageFilter, (change: FilterChange) => void] {
  const [params, setParams] = useSearchParams();
  const filter: MessageFilter = Object.fromEntries(
    FILTER_NAMES.flatMap((name) => (params.get(name) ? [[name, params.get(name)]] : [])),
  );
  return [filter, (change) => setParams(toQueryString({ ...filter, ...change }))];
}

export function countNarrowing({ service, source, from, to }: MessageFilter): number {
  return [service, source, from ?? to].filter(Boolean).length;
}

/** The default view hides spam, but a search from it looks everywhere. */
export function toServerFilter(filter: MessageFilter, text: string): MessageFilter {
  return text ? filter : { status: 'inbox', ...filter };
}
