import type { UseQueryResult } from '@tanstack/react-query';
import { PANEL_API } from '#contract/panel-session';
import type { SavedRepliesView } from '#contract/saved-replies';
import { useLiveQuery } from '../data/query-client';

export const SAVED_REPLIES_URL = `${PANEL_API}/saved-replies`;
export const SAVED_REPLIES_PATH = '/wiadomosci/szablony';

export function useSavedReplies(): UseQueryResult<SavedRepliesView> {
  return useLiveQuery({ queryKey: [SAVED_REPLIES_URL] });
}
