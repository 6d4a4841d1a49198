import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { request } from '../data/request';

interface Lookup<Answer> {
  /** What was last looked for; empty before that. */
  text: string;
  find: (text: string) => void;
  query: UseQueryResult<Answer>;
}

/** A read whose subject identifies a person: it goes in a body, and no answer is kept for later. */
export function useLookup<Answer>(url: string, field: string): Lookup<Answer> {
  const [text, setText] = useState('');
  const query = useQuery({
    queryKey: [url, { [field]: text }],
    queryFn: text ? () => request<Answer>('POST', url, { [field]: text }) : skipToken,
    gcTime: 0,
  });
  const find = (next: string): void => {
    if (next && next === text) void query.refetch();
    setText(next);
  };
  return { text, find, query };
}
