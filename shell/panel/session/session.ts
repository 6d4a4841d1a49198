import { matchQuery, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createContext, use, useEffect, useLayoutEffect, useRef } from 'react';
import type { SessionView } from '#contract/panel-session';
import { dataClient } from '../../shared/data-client';
import { readPanel, SESSION_URL } from '../data/query-client';
import { isStatus } from '../../shared/request';
import { startAfresh } from './start-afresh';

export const SessionContext = createContext<SessionView | null>(null);

export function refreshSession(): Promise<void> {
  return dataClient.invalidateQueries({ queryKey: [SESSION_URL] });
}

/** A refusal may mean that an admin has changed the role since the page was loaded. */
function refreshSessionOnRefusal(): () => void {
  return dataClient.getQueryCache().subscribe((event) => {
    if (event.type !== 'updated' || event.action.type !== 'error') return;
    if (matchQuery({ queryKey: [SESSION_URL] }, event.query)) return;
    if (isStatus(event.action.error, 403)) void refreshSession();
  });
}

/** A page serves one person in one role, so nothing that it has read can reach the next. */
function useOneViewer(session: SessionView | null | undefined): void {
  const viewer = session && `${session.username} ${session.role}`;
  const first = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (!viewer) return;
    first.current ??= viewer;
    if (first.current !== viewer) startAfresh();
  }, [viewer]);
}

/** Its data is null for a stranger. */
export function useSessionQuery(): UseQueryResult<SessionView | null> {
  const query = useQuery({
    queryKey: [SESSION_URL],
    queryFn: ({ queryKey }) => readPanel<SessionView>(queryKey, 'null'),
    // Someone may have logged out, or in as another person, in another tab.
    refetchOnWindowFocus: ({ state }) => (state.data ? 'always' : false),
  });
  useEffect(refreshSessionOnRefusal, []);
  useOneViewer(query.data);
  return query;
}

export function useSession(): SessionView {
  const session = use(SessionContext);
  if (!session) throw new Error('This screen needs a login.');
  return session;
}
