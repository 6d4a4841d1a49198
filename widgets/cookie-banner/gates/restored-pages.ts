// A page that is prerendered, or waits in the back-forward cache, misses the visitor's choices.
import { areGranted, consentStore, currentSettings, grantedIn } from '../consent/consent-store';
import { unload } from './embeds';
import { gatedTags } from './markup';
import { hasUnsavedWork } from './unsaved-work';
import { hasWithdrawnScript } from './withdrawal';

let isPutAway = false;

export const isPrerendering = (): boolean =>
  !!(document as { prerendering?: boolean }).prerendering;

export const isPageShown = (): boolean => !isPutAway && !isPrerendering();

/** In Chromium and Firefox, a page that is sent a message drops out of the back-forward cache. */
const openChannel = (): BroadcastChannel =>
  Object.assign(new BroadcastChannel('reduta:consent'), { onmessage: () => undefined });

/** A page in the back-forward cache keeps its scripts and frames alive. */
export function guardRestoredPages(rereadChoice: () => void): void {
  let channel: BroadcastChannel | undefined = openChannel();
  consentStore.subscribe((_state, previous) => {
    if (!areGranted(grantedIn(previous))) channel?.postMessage('withdrawn');
  });
  // WebKit keeps the page, and wakes its frames before it can read the choice. So does any browser
  // after a withdrawal on another subdomain, from which no message comes.
  addEventListener('pagehide', (event) => {
    const isKept = currentSettings().published?.shareDomain || navigator.vendor.startsWith('Apple');
    if (!event.persisted || !(isKept || hasUnsavedWork())) return;
    // A page that holds the visitor's text has to stay in the cache.
    if (hasUnsavedWork()) {
      channel?.close();
      channel = undefined;
    }
    isPutAway = true;
    gatedTags('iframe').forEach(unload);
  });
  addEventListener('pageshow', (event) => {
    if (!event.persisted) return;
    isPutAway = false;
    channel ??= openChannel();
    rereadChoice();
    // A tracker would count this as a page view.
    if (hasWithdrawnScript()) event.stopImmediatePropagation();
  });
}
