// How the panel uses the data client.
import {
  focusManager,
  useIsFetching,
  useMutation,
  useQuery,
  type Query,
  type QueryKey,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { PANEL_API } from '#contract/panel-session';
import { dataClient, readKey } from '../../shared/data-client';
import { isStatus } from '../../shared/request';
import { onMessageSent } from '../../shared/sent-messages';
import { isRefusal, request } from './request';

export const SESSION_URL = `${PANEL_API}/session`;
export const MESSAGES_URL = `${PANEL_API}/messages`;
export const ALARMS_URL = `${PANEL_API}/alarms`;
export const GO_LIVE_URL = `${PANEL_API}/go-live`;

/** Starts the key of work in progress, which is in the cache but comes from no server. */
export const KEPT = 'kept';

export const POLL_MS = 15_000;

export const readPanel = <Answer>(queryKey: QueryKey, on401?: 'null'): Promise<Answer | null> =>
  readKey<Answer>(queryKey, { on401, get: (url) => request('GET', url) });

/** What leaves the screen is dropped, so a view that is opened again never shows its old state. */
export const LIVE = { staleTime: 0, gcTime: 0, refetchOnWindowFocus: 'always' } as const;

/** A read that other people's work changes, so that it is refreshed whenever staff come back to it. */
export function useLiveQuery<Answer>(options: UseQueryOptions<Answer>): UseQueryResult<Answer> {
  const queryFn = () => readPanel<Answer>(options.queryKey) as Promise<Answer>;
  return useQuery({ ...LIVE, queryFn, ...options });
}

function showLoginWhenExpired(error: Error): void {
  if (isStatus(error, 401)) dataClient.setQueryData([SESSION_URL], null);
}

dataClient.getQueryCache().config.onError = showLoginWhenExpired;
dataClient.getMutationCache().config.onError = showLoginWhenExpired;

dataClient.setQueryDefaults([KEPT], { gcTime: Infinity });
// Every other read finds out when the login has ended.
dataClient.setQueryDefaults([SESSION_URL], { gcTime: Infinity });
// The list, the counts and the open message. A hidden tab does not poll.
dataClient.setQueryDefaults([MESSAGES_URL], {
  refetchInterval: ({ state }) => !isRefusal(state.error) && POLL_MS,
});

const allReads = {
  predicate: ({ queryKey: [first] }: Query) => first !== SESSION_URL && first !== KEPT,
};

/** Counts, charts and partners all derive from messages, so everything is read again. */
export function refreshData(): Promise<void> {
  return dataClient.invalidateQueries(allReads);
}

/** Unlike a refresh, leaves no old copy on screen or in memory meanwhile. */
export function forgetReads(): Promise<void> {
  return dataClient.resetQueries(allReads);
}

/** True during a first read or a refresh that was asked for, but not during a poll. */
export function useRefreshing(): boolean {
  const awaited = ({ queryKey, state }: Query): boolean =>
    queryKey[0] !== ALARMS_URL &&
    queryKey[0] !== GO_LIVE_URL &&
    (state.data === undefined || state.isInvalidated);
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
  onMessageSent(() => void refreshData());
}

/** A write. Data is read again after a failure too: a collision means that ours was out of date. */
export function useChange<Input = void, Answer = void>(
  write: (input: Input) => Promise<Answer>,
): UseMutationResult<Answer, Error, Input> {
  return useMutation({ mutationFn: write, onSettled: refreshData });
}
