import type { ConsentReceipt } from '#contract/consent';
import type { ErrorBody } from '#contract/errors';
import { callApi, logHint } from '../../runtime/api';
import { consentStore, type BannerSettings } from './consent-store';
import { readMeta, writeMeta } from './storage';

/** Our API's codes for a receipt that is itself at fault, and would be refused again. */
const HOPELESS = ['invalid', 'payload_too_large'];

/** Receipts that storage could not take. */
const inMemory = new Set<ConsentReceipt>();

export const hasUnstoredReceipt = (): boolean => inMemory.size > 0;

export function storedReceipts(settings: BannerSettings): ConsentReceipt[] {
  const { unsent } = readMeta(settings);
  return Array.isArray(unsent) ? unsent.filter((receipt) => receipt?.id) : [];
}

async function sendReceipt(settings: BannerSettings, receipt: ConsentReceipt): Promise<void> {
  const response = await callApi(settings.api, '/api/consent', receipt);
  // A login portal answers 200 as well, so only our own answer settles a receipt.
  const answer = (await response.json()) as Partial<ErrorBody> & { id?: string };
  logHint(answer);
  if (answer.id !== receipt.id && !HOPELESS.includes(answer.code ?? '')) return;
  // A reload may have been waiting for it.
  if (inMemory.delete(receipt)) consentStore.setState({});
  const stored = storedReceipts(settings);
  const unsent = stored.filter(({ id }) => id !== receipt.id);
  if (unsent.length < stored.length) writeMeta(settings, { ...readMeta(settings), unsent });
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
