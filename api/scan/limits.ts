import { SECOND } from '#platform/time';

export const DEFAULT_PAGES = 10;
export const MAX_PAGES = 200;
/** After a page has loaded and been scrolled, for trackers that start late. */
export const DEFAULT_WAIT_SECONDS = 2;
export const MAX_WAIT_SECONDS = 30;

/** All but `perPageMs` and `findings` apply to one load of one page. */
export const LIMITS = {
  /** Until its `load` event. */
  loadMs: 20 * SECOND,
  /** For all of it, not counting the waits. */
  visitMs: 40 * SECOND,
  requests: 1500,
  bytes: 100_000_000,
  /** How often it may reload itself or move on. */
  navigations: 4,
  /** The whole scan gets this for each page, and for two more. */
  perPageMs: 60 * SECOND,
  findings: 3000,
};

export type Limits = typeof LIMITS;

/** A page is loaded once for each of the four moments, and once more before the withdrawal. */
export const LOADS_OF_A_PAGE = 5;

export function scanDeadlineMs(pages: number, waitSeconds: number, limits = LIMITS): number {
  return (pages + 2) * (limits.perPageMs + LOADS_OF_A_PAGE * waitSeconds * SECOND);
}
