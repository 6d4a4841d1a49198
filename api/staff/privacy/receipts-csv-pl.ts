import type { Readable } from 'node:stream';
import type { ConsentCollections, ConsentReceiptDocument } from '../../consent/collections';
import { CATEGORY_TEXTS, OPTIONAL_CATEGORIES } from '#contract/consent';
import { BUTTON_NAMES, VIEW_NAMES } from '#contract/panel-privacy';
import { readableCsv, type ReadableColumn } from '#platform/csv-readable';

type Column = ReadableColumn<ConsentReceiptDocument>;

const COLUMNS: Column[] = [
  ['Identyfikator', ({ _id }) => _id],
  ['Witryna', ({ origin }) => origin],
  ['Decyzja', ({ timestamp }) => timestamp],
  ['Zapisano', ({ createdAt }) => createdAt],
  ['Wersja banera', ({ revision }) => revision],
  ['Sygnał GPC', ({ gpc }) => (gpc ? 'Tak' : 'Nie')],
  ...OPTIONAL_CATEGORIES.map((name): Column => [
    CATEGORY_TEXTS[name].pl.name,
    ({ categories }) => (categories[name] ? 'Zgoda' : 'Brak zgody'),
  ]),
  ['Wersja opublikowana', ({ banner }) => banner?.version],
  ['Usługi ze zgodą', ({ services }) => services],
  ['Język', ({ lang }) => lang],
  ['Widok', ({ view }) => view && VIEW_NAMES[view]],
  ['Przycisk', ({ button }) => button && BUTTON_NAMES[button]],
  ['Poprzednie potwierdzenie', ({ previous }) => previous],
];

/** One site's receipts in the words of the panel, newest first, in constant memory. */
export function receiptsCsvPl({ consentReceipts }: ConsentCollections, origin: string): Readable {
  const receipts = consentReceipts.find({ origin }, { sort: { createdAt: -1 }, batchSize: 1000 });
  return readableCsv(receipts, COLUMNS);
}
