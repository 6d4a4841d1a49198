import type { UseQueryResult } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import {
  PAGE_SIZE,
  type MessageCounts,
  type MessageFilter,
  type MessageSummary,
} from '#contract/panel-messages';
import { MESSAGES_URL, POLL_MS, useLiveQuery } from '../data/query-client';
import { isRefusal } from '../data/request';
import { readList, type Listing } from './read-list';

/** A poll reads every page on screen, so a list waits one more period for each so many messages. */
const MESSAGES_PER_POLL = 100;

export function useCounts(): MessageCounts | undefined {
  return useLiveQuery<MessageCounts>({ queryKey: [MESSAGES_URL, 'counts'] }).data;
}

interface Messages {
  query: UseQueryResult<Listing>;
  /** Lengthens the list by `count`, and resolves to all that it then holds. */
  loadOlder: (count: number) => Promise<MessageSummary[]>;
  loadingOlder: boolean;
}

export function useMessages(filter: MessageFilter, text: string): Messages {
  const wanted = useRef(PAGE_SIZE);
  const [loadingOlder, setLoadingOlder] = useState(false);
  const query = useLiveQuery<Listing>({
    queryKey: [MESSAGES_URL, { filter, text }],
    queryFn: ({ client, queryKey }) => {
      const lastShown = client.getQueryData<Listing>(queryKey)?.messages.at(-1);
      return readList({ filter, text, wanted: wanted.current, lastShown });
    },
    refetchInterval: ({ state: { data, error } }) =>
      !isRefusal(error) && POLL_MS * Math.ceil((data?.messages.length || 1) / MESSAGES_PER_POLL),
  });

  async function loadOlder(count: number): Promise<MessageSummary[]> {
    wanted.current = (query.data?.messages.length ?? 0) + count;
    setLoadingOlder(true);
    const { data } = await query.refetch();
    setLoadingOlder(false);
    return data?.messages ?? [];
  }

  return { query, loadOlder, loadingOlder };
}
