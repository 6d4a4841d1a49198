import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { PartnersView } from '../../../api/contract/panel-partners';
import { PANEL_API } from '../../../api/contract/panel-session';

export const PARTNERS_URL = `${PANEL_API}/partners`;

export function usePartners(): UseQueryResult<PartnersView> {
  return useQuery({ queryKey: [PARTNERS_URL] });
}
