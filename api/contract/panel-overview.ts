import type { OptionalCategory } from './consent';
import type { Service } from './services';

export const OVERVIEW_WEEKS = ['4', '12', '24'] as const;
export const DEFAULT_OVERVIEW_WEEKS = '12';

export interface SiteConsent extends Record<OptionalCategory, number> {
  origin: string;
  total: number;
  acceptedAll: number;
  rejectedAll: number;
}

/** Spam is left out of every figure. */
export interface Overview {
  total: number;
  /** Oldest first; `start` is a Monday in Warsaw, as YYYY-MM-DD. */
  weeks: { start: string; count: number }[];
  services: { service: Service | null; count: number }[];
  sources: { partner: string | null; count: number }[];
  /** `due` counts the messages that are answered or whose time has run out. */
  answers: { onTime: number; due: number };
  consent: SiteConsent[];
}
