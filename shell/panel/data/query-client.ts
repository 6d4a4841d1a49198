import {
  MutationCache,
  QueryCache,
  QueryClient,
  useMutation,
  type Query,
  type QueryKey,
  type UseMutationResult,
} from '@tanstack/react-query';
import { PANEL_API } from '../../../api/contract/panel-session';
import { isStatus, request } from './request';

export const SESSION_URL = `${PANEL_API}/session`;
export const MESSAGES_URL = `${PANEL_API}/messages`;
export const ALARMS_URL = `${PANEL_API}/alarms`;

/** The default read: a query's key, joined with slashes, is its URL. */
export async function readKey<Answer>(
  queryKey: QueryKey,
  on401: 'throw' | 'null' = 'throw',
): Promise<Answer | null> {
  try {
    return await request<Answer>('GET', queryKey.join('/'));
  } catch (error) {
    if (on401 === 'null' && isStatus(error, 401)) return null;
    throw error;
  }
}

function showLoginWhenExpired(error: Error): void {
  if (isStatus(error, 401)) queryClient.setQueryData([SESSION_URL], null);
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: showLoginWhenExpired }),
  mutationCache: new MutationCache({ onError: showLoginWhenExpired }),
  defaultOptions: {
    // `networkMode`: offline, show an error instead of waiting in silence.
    queries: {
      queryFn: ({ queryKey }) => readKey(queryKey),
      staleTime: Infinity,
      refetchInterval: false,
      refetchOnWindowFocus: false,
      retry: false,
      networkMode: 'always',
    },
    mutations: { retry: false, networkMode: 'always' },
  },
});

const allData = { predicate: (query: Query) => query.queryKey[0] !== SESSION_URL };

/** Counts, charts and partners all derive from messages, so everything is read again. */
export function refreshData(): Promise<void> {
  return queryClient.invalidateQueries(allData);
}

/** Unlike a refresh, leaves no old copy on screen or in memory meanwhile. */
export function forgetData(): Promise<void> {
  return queryClient.resetQueries(allData);
}

export function refreshOnContactSent(): void {
  window.addEventListener('reduta:contact-sent', () => void refreshData());
  new BroadcastChannel('reduta').addEventListener('message', ({ data }) => {
    if (data === 'contact-sent') void refreshData();
  });
}

/** A write. Data is read again after a failure too: a collision means that ours was out of date. */
export function useChange<Input = void, Answer = void>(
  write: (input: Input) => Promise<Answer>,
): UseMutationResult<Answer, Error, Input> {
  return useMutation({ mutationFn: write, onSettled: refreshData });
}
