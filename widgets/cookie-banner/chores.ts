// Work that few page views need, so it loads on demand.
import type { ConsentStore } from './core/consent-store';
import { sendReceipts } from './core/receipts';

export { syncPlaceholders } from './placeholders/placeholders';

export function retryReceipts(store: ConsentStore): void {
  const { settings } = store.getState();
  if (settings && !settings.preview) sendReceipts(settings);
}
