import type { Readable } from 'node:stream';
import { csvStream } from './csv';
import { warsawTime } from './time';

/** A list becomes lines of one cell. */
type Value = string | string[] | number | Date | null | undefined;

export type ReadableColumn<Item> = [header: string, read: (item: Item) => Value];

/** Excel spills a cell of over 32,767 characters into new rows, where it could start a formula. */
const MAX_CELL_LENGTH = 32_000;
const CUT = '… [całość jest w eksporcie JSON]';

const MONTH = '(sty|lut|mar|kwi|maj|cze|lip|sie|wrz|paź|lis|gru)\\p{L}*';
/** Quotes do not stop Excel from turning these into numbers, dates or logical values. */
const CONVERTED = new RegExp(
  `^((?=.*\\d)([\\d\\s.,:/%()e+-]|zł|${MONTH})+|prawda|fałsz|true|false)$`,
  'iu',
);
/** Such a number is shown just as it was typed. */
const PLAIN_NUMBER = /^[1-9]\d{0,10}$/;
const LONGEST_CONVERTED = 40;

function toCell(value: Value): string | number | null | undefined {
  if (value instanceof Date) return warsawTime(value);
  const text = Array.isArray(value) ? value.join('\n') : value;
  if (typeof text !== 'string') return text;
  if (text.length > MAX_CELL_LENGTH) return text.slice(0, MAX_CELL_LENGTH) + CUT;
  const converted = text.length <= LONGEST_CONVERTED && CONVERTED.test(text);
  return converted && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
}

/** CSV for a person to open: times are in Warsaw, and text stays the text that it is. */
export function readableCsv<Item>(
  items: AsyncIterable<Item>,
  columns: ReadableColumn<Item>[],
): Readable {
  async function* rows() {
    for await (const item of items) yield columns.map(([, read]) => toCell(read(item)));
  }
  return csvStream(
    rows(),
    columns.map(([header]) => header),
  );
}
