// A page that is prerendered, or waits in the back-forward cache, misses the visitor's choices.
import { OPTIONAL_CATEGORIES } from '../../../api/contract/consent';
import { consentStore, currentSettings, isGranted } from '../consent/consent-store';
import { unload } from './embeds';
import { gatedTags } from './markup';
import { hasWithdrawnScript } from './withdrawal';

let isPutAway = false;

export const isPrerendering = (): boolean =>
  !!(document as { prerendering?: boolean }).prerendering;

export const isPageShown = (): boolean => !isPutAway && !isPrerendering();

/** A page in the back-forward cache keeps its scripts and frames alive. */
export function guardRestoredPages(rereadChoice: () => void): void {
  // In Chromium and Firefox, a page that is sent a message drops out of that cache.
  const channel = new BroadcastChannel('reduta:consent');
  channel.onmessage = () => undefined;
  consentStore.subscribe((state, previous) => {
    const isWithdrawn = (name: string) => isGranted(name, previous) && !isGranted(name, state);
    const names = [...OPTIONAL_CATEGORIES, ...previous.services];
    if (names.some(isWithdrawn)) channel.postMessage('withdrawn');
  });
  // WebKit keeps the page, and wakes its frames before it can read the choice. So does any browser
  // after a withdrawal on another subdomain, from which no message comes.
  addEventListener('pagehide', (event) => {
    const isShared = currentSettings().published?.shareDomain;
    if (!event.persisted || !(isShared || navigator.vendor.startsWith('Apple'))) return;
    isPutAway = true;
    gatedTags('iframe').forEach(unload);
  });
  addEventListener('pageshow', (event) => {
    if (!event.persisted) return;
    isPutAway = false;
    rereadChoice();
    // A tracker would count this as a page view.
    if (hasWithdrawnScript()) event.stopImmediatePropagation();
  });
}
