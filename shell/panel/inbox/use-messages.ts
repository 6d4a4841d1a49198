import { useInfiniteQuery, useQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import type {
  MessageCounts,
  MessageFilter,
  MessagePage,
  MessageSummary,
} from '../../../api/contract/panel-messages';
import { MESSAGES_URL, readKey } from '../data/query-client';
import { request } from '../data/request';
import { toQueryString } from './filter';

export function useCounts(): MessageCounts | undefined {
  return useQuery<MessageCounts>({ queryKey: [MESSAGES_URL, 'counts'] }).data;
}

export function useMessages(
  filter: MessageFilter,
  text: string,
): UseInfiniteQueryResult<MessageSummary[]> {
  return useInfiniteQuery({
    queryKey: [MESSAGES_URL, { filter, text }],
    // Search text may be a person's name or address, so it goes in a body.
    queryFn: ({ pageParam: cursor }) =>
      text
        ? request<MessagePage>('POST', `${MESSAGES_URL}/search`, { ...filter, text, cursor })
        : readKey<MessagePage>([MESSAGES_URL + toQueryString({ ...filter, cursor })]),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page?.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page?.messages ?? []),
  });
}
