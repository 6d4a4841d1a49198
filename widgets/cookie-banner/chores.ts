// Work that few page views need, so it loads on demand.
import type { ConsentStore } from './consent/consent-store';
import { sendReceipts } from './consent/receipts';

export { syncPlaceholders } from './placeholders';

export function retryReceipts(store: ConsentStore): void {
  const { settings } = store.getState();
  if (settings && !settings.preview) sendReceipts(settings);
}
