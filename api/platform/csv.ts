import { pipeline, Readable } from 'node:stream';
import { stringify } from 'csv-stringify';

/** Cells by the name of their column, or in its order. */
export type Row = Record<string, unknown> | unknown[];

/** CSV as Polish Excel reads it: a BOM, semicolons, CRLF, and no cell that runs as a formula. */
export function csvStream(rows: AsyncIterable<Row> | Iterable<Row>, columns: string[]): Readable {
  const csv = stringify({
    bom: true,
    header: true,
    columns,
    delimiter: ';',
    record_delimiter: 'windows',
    // Quoted always, so that a bare line feed, a comma or a tab never starts a new cell.
    quoted_string: true,
    escape_formulas: true,
    cast: { date: (date) => date.toISOString(), boolean: String },
  });
  // A failure destroys `csv`, so its reader hears of it.
  return pipeline(Readable.from(rows), csv, () => undefined);
}
