import type { QueryKey, UseQueryResult } from '@tanstack/react-query';
import type { BannerView, CatalogueView } from '#contract/panel-banners';
import { PANEL_API } from '#contract/panel-session';
import { useLiveQuery } from '../data/query-client';

export const BANNER_PATH = '/partnerzy/baner';
export const BANNER_URL = `${PANEL_API}/banner`;

const queryFor = (partner: string): string => `?partner=${encodeURIComponent(partner)}`;

export const bannerPath = (partner: string): string => BANNER_PATH + queryFor(partner);

export const bannerKey = (partner: string): QueryKey => [BANNER_URL + queryFor(partner)];

export function useBanner(partner: string): UseQueryResult<BannerView> {
  return useLiveQuery({ queryKey: bannerKey(partner) });
}

export function useCatalogue(): UseQueryResult<CatalogueView> {
  return useLiveQuery({ queryKey: [BANNER_URL, 'catalogue'] });
}
