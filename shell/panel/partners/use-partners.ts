import type { UseQueryResult } from '@tanstack/react-query';
import type { PartnersView } from '#contract/panel-partners';
import { PANEL_API } from '#contract/panel-session';
import { useLiveQuery } from '../data/query-client';

export const PARTNERS_URL = `${PANEL_API}/partners`;

export function usePartners(): UseQueryResult<PartnersView> {
  return useLiveQuery({ queryKey: [PARTNERS_URL] });
}
