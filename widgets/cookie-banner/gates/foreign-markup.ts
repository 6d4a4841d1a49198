// Tags that were marked for Cookiebot or CookieYes. Only a published banner reads them.
import type { OptionalCategory } from '#contract/consent';

type Names = [theirs: string, ours: OptionalCategory][];

export const COOKIEBOT_CATEGORIES: Names = [
  ['preferences', 'functional'],
  ['statistics', 'analytics'],
  ['marketing', 'marketing'],
];

/** Only those that are called otherwise than ours. */
const COOKIEYES_CATEGORIES: Names = [
  ['performance', 'analytics'],
  ['advertisement', 'marketing'],
  ['other', 'marketing'],
];

const OUR_NAMES = new Map([...COOKIEBOT_CATEGORIES, ...COOKIEYES_CATEGORIES]);

export const FOREIGN_MARK =
  '[data-cookieyes],[data-cookieconsent]:not([data-cookieconsent=ignore i])';

/** The tag's categories, under our names. */
export function foreignCategories(tag: HTMLElement): string | undefined {
  if (!tag.matches(FOREIGN_MARK)) return undefined;
  const { cookieconsent, cookieyes } = tag.dataset;
  const theirs = cookieconsent ?? cookieyes?.replace(/cookieyes-/gi, '');
  return theirs?.toLowerCase().replace(/\w+/g, (name) => OUR_NAMES.get(name) ?? name);
}

/** CookieYes leaves a frame's address in `src`. Such a frame has begun to load, and is taken back. */
export function holdLiveFrames(): void {
  const live = 'iframe[data-cookieyes][src]:not([data-src],[data-consent-src])';
  for (const frame of document.querySelectorAll<HTMLIFrameElement>(live)) {
    frame.dataset.consentSrc = frame.src;
  }
}

/**
 * CookieYes leaves a script live too. If the parser adds one after we have started, it can still
 * be kept from running, though the browser may have fetched it already.
 */
export function holdLiveScripts(records: MutationRecord[]): void {
  // One that a script has added has been started.
  if (document.readyState !== 'loading' || document.currentScript) return;
  for (const node of records.flatMap((record) => [...record.addedNodes])) {
    const isLive = node instanceof HTMLScriptElement && /^$|script$|^module$/.test(node.type);
    if (!isLive || !node.dataset.cookieyes || /necessary/.test(node.dataset.cookieyes)) continue;
    node.dataset.type = node.type;
    node.type = 'text/plain';
  }
}
