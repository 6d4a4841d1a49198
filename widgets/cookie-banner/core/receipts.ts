import type { ConsentReceipt } from '../../../api/contract/consent';
import { callApi, logRegistrationHint } from '../../runtime/api';
import type { BannerSettings, ConsentStore } from './consent-store';
import { metaKey, readStored, writeStored, type ConsentMeta } from './stored-consent';

/** The others mean that the receipt itself is at fault, and would be refused again. */
const isWorthRetrying = (status: number) => status >= 403 && status !== 413;

/** Receipts that storage could not take. */
const inMemory = new Set<ConsentReceipt>();

export function storedReceipts(settings: BannerSettings): ConsentReceipt[] {
  const { unsent } = readStored<ConsentMeta>(metaKey(settings));
  return Array.isArray(unsent) ? unsent.filter((receipt) => receipt?.id) : [];
}

async function sendReceipt(settings: BannerSettings, receipt: ConsentReceipt): Promise<void> {
  const response = await callApi(settings.api, '/api/consent', receipt);
  const { status } = response;
  // Chromium counts a request as pending until its answer has been read.
  await response.text();
  if (status === 403) logRegistrationHint();
  if (isWorthRetrying(status)) return;
  inMemory.delete(receipt);
  const stored = storedReceipts(settings);
  const unsent = stored.filter(({ id }) => id !== receipt.id);
  const key = metaKey(settings);
  if (unsent.length < stored.length) writeStored(key, { ...readStored(key), unsent });
}

/**
 * Posts every receipt that the server has not yet confirmed; it stores a repeat only once.
 * What fails is tried again when the network returns, at the next choice and on the next page.
 */
export function sendReceipts(settings: BannerSettings, fresh?: ConsentReceipt): void {
  const stored = storedReceipts(settings);
  if (fresh && !stored.some(({ id }) => id === fresh.id)) inMemory.add(fresh);
  for (const receipt of [...stored, ...inMemory]) {
    sendReceipt(settings, receipt).catch(() => {
      addEventListener('online', () => void sendReceipt(settings, receipt).catch(() => undefined), {
        once: true,
      });
    });
  }
}

/** Sends what earlier pages left unsent. */
export function retryReceipts(store: ConsentStore): void {
  const { settings } = store.getState();
  if (settings && !settings.preview) sendReceipts(settings);
}
