import type { Readable } from 'node:stream';
import { OPTIONAL_CATEGORIES, ORIGINAL_CATEGORIES } from '../contract/consent';
import type { ReceiptView } from '../contract/panel-privacy';
import { cleanLine } from '../contract/typed-text';
import { csvStream } from '../platform/csv';
import type { ConsentCollections, ConsentReceiptDocument } from './collections';

const CSV_COLUMNS = [
  ['id', 'origin', 'chosenAt', 'receivedAt'],
  ['necessary', ...ORIGINAL_CATEGORIES, 'revision', 'gpc'],
  // Last, so that a spreadsheet which reads columns by position keeps working.
  OPTIONAL_CATEGORIES.filter((name) => !ORIGINAL_CATEGORIES.includes(name)),
].flat();

function toView(receipt: ConsentReceiptDocument): ReceiptView {
  const { _id: id, origin, categories, revision, gpc } = receipt;
  const [chosenAt, receivedAt] = [receipt.timestamp.toISOString(), receipt.createdAt.toISOString()];
  return { id, origin, categories, revision, gpc, chosenAt, receivedAt };
}

export function listReceiptSites({ consentReceipts }: ConsentCollections): Promise<string[]> {
  return consentReceipts.distinct('origin');
}

export async function findReceipt(
  { consentReceipts }: ConsentCollections,
  typedId: string,
): Promise<ReceiptView | null> {
  const receipt = await consentReceipts.findOne({ _id: cleanLine(typedId) });
  return receipt && toView(receipt);
}

export function countReceipts(
  { consentReceipts }: ConsentCollections,
  origin: string,
): Promise<number> {
  return consentReceipts.countDocuments({ origin });
}

/** One site's receipts, newest first, in constant memory. */
export function receiptsCsv({ consentReceipts }: ConsentCollections, origin: string): Readable {
  const rows = consentReceipts
    .find({ origin }, { sort: { createdAt: -1 }, batchSize: 1000 })
    .map((receipt) => ({ ...toView(receipt), ...receipt.categories }));
  return csvStream(rows, CSV_COLUMNS);
}
