import {
  CATEGORIES,
  categoriesWhere,
  type ConsentReceipt,
  type OptionalCategory,
} from '../../../api/contract/consent';
import { randomId } from '../../runtime/random-id';
import type { ConsentStore } from './consent-store';
import { sendReceipts, storedReceipts } from './receipts';
import {
  metaKey,
  recordKey,
  revisionOf,
  sendsGpc,
  writeStored,
  type ConsentMeta,
} from './stored-consent';

const MAX_UNSENT_RECEIPTS = 20;

export type Choice = Partial<Record<OptionalCategory, boolean>>;

/** Leaves out what Global Privacy Control refuses, which only its own switch turns on. */
export function acceptAll(): Choice {
  return categoriesWhere((name) => !(CATEGORIES[name].refusedByGpc && sendsGpc()));
}

/** Records a choice: in storage, on the page and, as a receipt, on the server. */
export function choose(store: ConsentStore, choice: Choice): void {
  const { settings } = store.getState();
  if (!settings) return;
  const categories = categoriesWhere((name) => !!choice[name]);
  const timestamp = new Date().toISOString();
  const record = { ...categories, timestamp };
  const about = { id: randomId(), revision: revisionOf(settings), gpc: sendsGpc() };

  if (!settings.preview) {
    const receipt: ConsentReceipt = { ...about, categories, timestamp };
    const unsent = [...storedReceipts(settings), receipt].slice(-MAX_UNSENT_RECEIPTS);
    // The record goes first, or another tab could read old grants under the new revision.
    writeStored(recordKey(settings), record);
    writeStored(metaKey(settings), { ...about, unsent } satisfies ConsentMeta);
    sendReceipts(settings, receipt);
  }
  store.setState({ record, receiptId: about.id, settingsOpen: false });
}
