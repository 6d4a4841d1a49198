// The one data client. Public pages arrive with their data, so today only the panel loads it.
import { QueryClient, type QueryKey } from '@tanstack/react-query';
import { isStatus, jsonOf, sendRequest } from './request';

interface ReadOptions {
  on401?: 'throw' | 'null';
  get?: <Answer>(url: string) => Promise<Answer>;
}

/** The default read: a query's key, joined with slashes, is its URL. */
export async function readKey<Answer>(
  queryKey: QueryKey,
  { on401 = 'throw', get = async (url) => jsonOf(await sendRequest('GET', url)) }: ReadOptions = {},
): Promise<Answer | null> {
  try {
    return await get<Answer>(queryKey.join('/'));
  } catch (error) {
    if (on401 === 'null' && isStatus(error, 401)) return null;
    throw error;
  }
}

/** Nothing goes stale, refreshes or is retried, unless its query asks for that. */
export const dataClient = new QueryClient({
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
