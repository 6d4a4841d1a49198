import { useSearchParams } from 'wouter';
import type { MessageFilter } from '#contract/panel-messages';
import { useKept } from '../data/use-kept';

export const KEPT_SEARCH = 'inbox-search';

const FILTER_NAMES = ['status', 'service', 'source', 'from', 'to'] as const;

/** `text` is the search, which may name a person and so never reaches the URL. */
export type FilterChange = Partial<Record<keyof MessageFilter | 'text', string>>;

export const NO_NARROWING: FilterChange = { service: '', source: '', from: '', to: '', text: '' };

/** With its question mark, or empty. */
export function toQueryString(filter: Omit<FilterChange, 'text'> & { cursor?: string }): string {
  const query = new URLSearchParams(Object.entries(filter).filter(([, value]) => value)).toString();
  return query && `?${query}`;
}

/** The filter lives in the URL, so it can be bookmarked. The server checks its values. */
export function useFilter(): [
  filter: MessageFilter,
  typed: string,
  change: (change: FilterChange) => void,
] {
  const [typed, setTyped] = useKept(KEPT_SEARCH, '');
  const [params, setParams] = useSearchParams();
  const filter: MessageFilter = Object.fromEntries(
    FILTER_NAMES.flatMap((name) => (params.get(name) ? [[name, params.get(name)]] : [])),
  );
  function change({ text, ...fields }: FilterChange): void {
    if (text !== undefined) setTyped(text);
    if (Object.keys(fields).length > 0) setParams(toQueryString({ ...filter, ...fields }));
  }
  return [filter, typed, change];
}

export function countNarrowing({ service, source, from, to }: MessageFilter): number {
  return [service, source, from ?? to].filter(Boolean).length;
}

/** The default view hides spam, but a search from it looks everywhere. */
export function toServerFilter(filter: MessageFilter, text: string): MessageFilter {
  return text ? filter : { status: 'inbox', ...filter };
}
