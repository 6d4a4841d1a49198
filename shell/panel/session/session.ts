import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { SessionView } from '../../../api/contract/panel-session';
import { readKey, SESSION_URL } from '../data/query-client';

export const SessionContext = createContext<SessionView | null>(null);

/** Its data is null for a stranger. */
export function useSessionQuery(): UseQueryResult<SessionView | null> {
  return useQuery({
    queryKey: [SESSION_URL],
    queryFn: ({ queryKey }) => readKey<SessionView>(queryKey, 'null'),
  });
}

export function useSession(): SessionView {
  const session = use(SessionContext);
  if (!session) throw new Error('This screen needs a login.');
  return session;
}
