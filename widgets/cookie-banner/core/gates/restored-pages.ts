import { OPTIONAL_CATEGORIES } from '../../../../api/contract/consent';
import { isGranted, type ConsentStore } from '../consent-store';
import { gateState } from './apply-gates';
import { gateEmbed, type Embed } from './embeds';
import { findAll, GATED } from './markup';

/** A page in the back-forward cache misses storage events, and keeps its scripts and frames alive. */
export function guardRestoredPages(store: ConsentStore, rereadChoice: () => void): void {
  // In Chromium and Firefox, a page that is sent a message drops out of that cache.
  const channel = new BroadcastChannel('reduta:consent');
  channel.onmessage = () => undefined;
  store.subscribe(({ record }, previous) => {
    const isWithdrawn = (name: string) =>
      isGranted(previous.record, name) && !isGranted(record, name);
    if (OPTIONAL_CATEGORIES.some(isWithdrawn)) channel.postMessage('withdrawn');
  });
  // WebKit keeps the page, and wakes its frames before it can read the choice.
  addEventListener('pagehide', (event) => {
    if (!event.persisted || !navigator.vendor.startsWith('Apple')) return;
    gateState.paused = true;
    for (const frame of findAll<Embed>(GATED.frame)) gateEmbed(frame, false);
  });
  addEventListener('pageshow', (event) => {
    if (!event.persisted) return;
    gateState.paused = false;
    rereadChoice();
    if ([...gateState.released].every((name) => isGranted(store.getState().record, name))) return;
    event.stopImmediatePropagation();
    location.reload();
  });
}
