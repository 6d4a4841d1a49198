import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { csvStream } from './csv';

it('keeps any text in its own cell, and never as a formula', async () => {
  const unit = fc.oneof(
    fc.constantFrom(...'=+-@\t\r\n;,"\' ł'),
    fc.string({ unit: 'grapheme', maxLength: 1 }),
  );
  const cell = fc.string({ unit });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.record({ a: cell, b: cell })), async (rows) => {
      const bytes = await buffer(csvStream(rows, ['a', 'b']));
      const read = parse(bytes, { bom: true, delimiter: ';', from: 2 });
      expect(read).toHaveLength(rows.length);
      const written = rows.flatMap(({ a, b }) => [a, b]);
      read.flat().forEach((text, index) => {
        expect(text).not.toMatch(/^[=+\-@\t\r]/);
        expect([written[index], `'${written[index]}`]).toContain(text);
      });
    }),
    { seed: 2026, numRuns: 300 },
  );
});

it('reads no faster than its reader, and closes its source when abandoned', async () => {
  let produced = 0;
  let closed = false;
  function* rows() {
    try {
      while (++produced < 100_000) yield { a: 'x'.repeat(1000) };
    } finally {
      closed = true;
    }
  }
  const csv = csvStream(rows(), ['a']);
  for (let turn = 0; turn < 20; turn++) await setImmediate();
  expect(produced).toBeLessThan(1000);
  csv.destroy();
  await expect.poll(() => closed).toBe(true);
});

it('fails, and does not end quietly, when its source fails', async () => {
  function* rows() {
    yield { a: 'x' };
    throw new Error('cursor lost');
  }
  await expect(buffer(csvStream(rows(), ['a']))).rejects.toThrow('cursor lost');
});
