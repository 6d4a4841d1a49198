import type { Readable } from 'node:stream';
import { OPTIONAL_CATEGORIES, ORIGINAL_CATEGORIES } from '#contract/consent';
import type { ReceiptView } from '#contract/panel-privacy';
import { cleanLine } from '#contract/typed-text';
import { csvStream } from '#platform/csv';
import type { ConsentCollections, ConsentReceiptDocument } from './collections';

const CSV_COLUMNS = [
  ['id', 'origin', 'chosenAt', 'receivedAt'],
  ['necessary', ...ORIGINAL_CATEGORIES, 'revision', 'gpc'],
  ['version', 'lang', 'view', 'button', 'services', 'previous', 'textsHash'],
  // Last, so that a spreadsheet which reads columns by position keeps working.
  OPTIONAL_CATEGORIES.filter((name) => !ORIGINAL_CATEGORIES.includes(name)),
].flat();

export function toView(receipt: ConsentReceiptDocument): ReceiptView {
  const { _id: id, timestamp, createdAt, expiresAt, partner, banner, ...choice } = receipt;
  const [chosenAt, receivedAt] = [timestamp.toISOString(), createdAt.toISOString()];
  return { id, ...choice, version: banner?.version, chosenAt, receivedAt };
}

export function findReceipt(
  { consentReceipts }: ConsentCollections,
  typedId: string,
): Promise<ConsentReceiptDocument | null> {
  return consentReceipts.findOne({ _id: cleanLine(typedId) });
}

/** One site's receipts, newest first, in constant memory. */
export function receiptsCsv({ consentReceipts }: ConsentCollections, origin: string): Readable {
  const rows = consentReceipts
    .find({ origin }, { sort: { createdAt: -1 }, batchSize: 1000 })
    .map((receipt) => ({
      ...toView(receipt),
      ...receipt.categories,
      services: receipt.services?.join(' '),
    }));
  return csvStream(rows, CSV_COLUMNS);
}
