import { buffer, json } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { useMessageStore } from '../../scripts/testing/api/stored-message';
import { exportMessages } from './export';
import { personFilter } from './person';

const store = useMessageStore();
const run = (format, filter = {}) => exportMessages(store, { format, filter, actor: 'anna' });
const rowsOf = (bytes) => parse(bytes, { bom: true, delimiter: ';', columns: true });

it('writes CSV for Polish Excel', async () => {
  const message = await store.add({ company: '=HYPERLINK("x")', message: 'Łódź; "raz"\ndwa' });
  const notes = [{ id: 'n', author: 'anna', text: 'Oddzwonić', createdAt: new Date(0) }];
  await store.database.messages.updateMany({}, { $set: { notes } });
  const bytes = await buffer(await run('csv'));
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(rowsOf(bytes)).toMatchObject([
    {
      id: message._id,
      createdAt: message.createdAt.toISOString(),
      company: `'=HYPERLINK("x")`,
      message: 'Łódź; "raz"\ndwa',
      page: '/kontakt',
      notes: '1970-01-01T00:00:00.000Z anna: Oddzwonić',
    },
  ]);
});

it("writes one person's messages as JSON, and records that it did", async () => {
  const older = await store.add({ email: 'Jan@example.com' }, new Date(Date.now() - 1000));
  const newer = await store.add({ email: 'jan@example.com' });
  await store.add();
  const exported = await json(await run('json', personFilter('JAN@example.com')));
  expect(exported).toMatchObject([{ id: newer._id, message: newer.message }, { id: older._id }]);
  expect(exported[0]).not.toHaveProperty('searchTerms');
  expect(await store.database.auditLog.findOne({ action: 'export_person' })).toMatchObject({
    actor: 'anna',
    count: 2,
  });
});

it('writes a valid file when nothing matches', async () => {
  expect(await json(await run('json'))).toEqual([]);
  expect((await buffer(await run('csv'))).toString()).toMatch(/^\ufeff"?id"?;.*\r\n$/);
});

it('exports the reference and the UTM tags as text, and leaves them empty where there are none', async () => {
  await store.add();
  const tagged = await store.add();
  const tags = {
    'source.reference': '=1+1',
    'source.utm_source': 'list',
    'source.utm_campaign': 'jesień',
  };
  await store.database.messages.updateOne({ _id: tagged._id }, { $set: tags });
  const rows = rowsOf(await buffer(await run('csv')));

  expect(
    rows.map((row) => [row.reference, row.utm_source, row.utm_medium, row.utm_campaign]).sort(),
  ).toEqual([
    ["'=1+1", 'list', '', 'jesień'],
    ['', '', '', ''],
  ]);
});
