import {
  focusManager,
  MutationCache,
  QueryCache,
  QueryClient,
  useIsFetching,
  useMutation,
  type Query,
  type QueryKey,
  type UseMutationResult,
} from '@tanstack/react-query';
import { PANEL_API } from '../../../api/contract/panel-session';
import { isRefusal, isStatus, request } from './request';

export const SESSION_URL = `${PANEL_API}/session`;
export const MESSAGES_URL = `${PANEL_API}/messages`;
export const ALARMS_URL = `${PANEL_API}/alarms`;

/** Starts the key of work in progress, which is in the cache but comes from no server. */
export const KEPT = 'kept';

export const POLL_MS = 15_000;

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
      // What leaves the screen is dropped, so a view that is opened again never shows its old state.
      gcTime: 0,
      refetchOnWindowFocus: 'always',
      retry: false,
      networkMode: 'always',
    },
    mutations: { retry: false, networkMode: 'always' },
  },
});

queryClient.setQueryDefaults([KEPT], { gcTime: Infinity });
// Every other read finds out when the login has ended.
queryClient.setQueryDefaults([SESSION_URL], {
  staleTime: Infinity,
  gcTime: Infinity,
  refetchOnWindowFocus: false,
});
// The list, the counts and the open message. A hidden tab does not poll.
queryClient.setQueryDefaults([MESSAGES_URL], {
  refetchInterval: ({ state }) => !isRefusal(state.error) && POLL_MS,
});

const allReads = {
  predicate: ({ queryKey: [first] }: Query) => first !== SESSION_URL && first !== KEPT,
};

/** Counts, charts and partners all derive from messages, so everything is read again. */
export function refreshData(): Promise<void> {
  return queryClient.invalidateQueries(allReads);
}

/** Unlike a refresh, leaves no old copy on screen or in memory meanwhile. */
export function forgetReads(): Promise<void> {
  return queryClient.resetQueries(allReads);
}

/** True during a first read or a refresh that was asked for, but not during a poll. */
export function useRefreshing(): boolean {
  const awaited = ({ queryKey, state }: Query): boolean =>
    queryKey[0] !== ALARMS_URL && (state.data === undefined || state.isInvalidated);
  return useIsFetching({ predicate: awaited }) > 0;
}

/** The library watches only the tab's visibility, and so misses a return from another window. */
export function refreshOnFocus(): void {
  focusManager.setEventListener((onFocus) => {
    const listening = new AbortController();
    for (const type of ['visibilitychange', 'focus']) {
      window.addEventListener(type, () => onFocus(), { signal: listening.signal });
    }
    return () => listening.abort();
  });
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
