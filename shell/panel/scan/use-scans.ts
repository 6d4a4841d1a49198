import type { UseQueryResult } from '@tanstack/react-query';
import type { ScansView, ScanView } from '#contract/panel-scans';
import { PANEL_API } from '#contract/panel-session';
import type { ScanReport } from '#contract/scan';
import { POLL_MS, useLiveQuery } from '../data/query-client';
import { isRefusal } from '../data/request';
import type { Tone } from '../ui/badge';

export const SCANS_URL = `${PANEL_API}/scans`;
const PROGRESS_MS = 1000;

export const VERDICT_TONES: Record<ScanReport['verdict'], Tone> = {
  clean: 'success',
  leaks: 'danger',
  unfinished: 'warning',
};

export const isOpen = ({ state }: ScanView): boolean => state === 'queued' || state === 'running';

export const reportUrl = (id: string, query = ''): string => `${SCANS_URL}/${id}/report${query}`;

export function useScans(partner: string): UseQueryResult<ScansView> {
  return useLiveQuery<ScansView>({
    queryKey: [`${SCANS_URL}?partner=${encodeURIComponent(partner)}`],
    refetchInterval: ({ state }) =>
      !isRefusal(state.error) && (state.data?.scans.some(isOpen) ? PROGRESS_MS : POLL_MS),
  });
}
