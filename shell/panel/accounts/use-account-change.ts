import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { PANEL_API } from '#contract/panel-session';
import { refreshData } from '../data/query-client';
import { requestAccountChange } from '../data/request';

export const OWN_ACCOUNT_URL = `${PANEL_API}/account`;
export const ACCOUNTS_URL = `${PANEL_API}/accounts`;

/** Like `useChange`, but what it sent and got is dropped with its form: both may hold secrets. */
export function useAccountChange<Answer = void>(
  method: string,
  url: string,
): UseMutationResult<Answer, Error, object> {
  return useMutation({
    mutationFn: (fields: object) => requestAccountChange<Answer>(method, url, fields),
    onSettled: refreshData,
    gcTime: 0,
  });
}
