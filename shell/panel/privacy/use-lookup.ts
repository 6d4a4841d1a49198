import { skipToken, type UseQueryResult } from '@tanstack/react-query';
import { request } from '../data/request';
import { useKept } from '../data/use-kept';
import { useLiveQuery } from '../data/query-client';

export interface Lookup<Answer> {
  /** What the field holds. */
  typed: string;
  type: (text: string) => void;
  find: () => void;
  /** What the result is about. Empty until it is looked for, and again once the field changes. */
  subject: string;
  query: UseQueryResult<Answer>;
}

/** A read whose subject identifies a person: it goes in a body, and no answer is kept for later. */
export function useLookup<Answer>(url: string, field: string): Lookup<Answer> {
  const [{ typed, asked }, keep] = useKept(url, { typed: '', asked: false });
  const subject = asked ? typed.trim() : '';
  const query = useLiveQuery({
    queryKey: [url, { [field]: subject }],
    queryFn: subject ? () => request<Answer>('POST', url, { [field]: subject }) : skipToken,
  });
  return {
    typed,
    type: (text) => keep({ typed: text, asked: false }),
    find: () => (subject ? void query.refetch() : keep({ typed, asked: true })),
    subject,
    query,
  };
}
