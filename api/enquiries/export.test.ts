import { buffer, json } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { useMessageStore } from '#testing/api/stored-message';
import { copyLabel } from '../delivery/channel-list';
import { exportMessages } from './export';
import { personFilter } from './person';

const store = useMessageStore();
const run = (format, filter = {}) =>
  exportMessages(store, { format, filter, actor: 'anna', channelLabel: copyLabel });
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

const MIDNIGHT = new Date('2026-06-30T22:30:00Z');
const STAFF_ADDRESS = 'szef@zespol.example';
const stuck = {
  state: 'pending',
  attempts: 2,
  queuedAt: MIDNIGHT,
  lastError: 'EENVELOPE 451',
  deferred: [STAFF_ADDRESS],
  leaseId: 'lease-1',
  leasedAt: MIDNIGHT,
};

/** A message with all that the work on it can add. */
async function addWorked({ text = 'Oferta w załączeniu', ...fields } = {}) {
  const { _id } = await store.add({ email: 'ewa@example.com', service: 'audit' });
  const sender = { name: 'Anna Nowak', address: STAFF_ADDRESS, signature: STAFF_ADDRESS };
  const step = { at: MIDNIGHT, actor: 'anna' };
  const worked = {
    createdAt: MIDNIGHT,
    answeredAt: new Date('2026-12-01T22:30:00Z'),
    status: 'done',
    outcome: 'won',
    suspicion: ['many_links'],
    deliveries: { staff: stuck, confirmation: { state: 'sent', attempts: 1 } },
    notes: [{ id: 'n', author: 'anna', text, createdAt: MIDNIGHT }],
    replies: [{ id: 'r', author: 'anna', text, createdAt: MIDNIGHT, sender, delivery: stuck }],
    history: [
      { ...step, kind: 'assignee', assignee: 'bartek' },
      { ...step, kind: 'status', status: 'done' },
    ],
    handOver: { id: 'h', address: STAFF_ADDRESS, by: 'anna' },
    changedAt: MIDNIGHT,
  };
  await store.database.messages.updateOne({ _id }, { $set: { ...worked, ...fields } });
}

it('adds the outcome, replies and history after the released columns', async () => {
  await addWorked();
  const [row] = rowsOf(await buffer(await run('csv')));
  const at = MIDNIGHT.toISOString();
  expect(Object.entries(row).slice(-5)).toEqual([
    ['utm_campaign', ''],
    ['outcome', 'won'],
    ['replies', `${at} anna (pending): Oferta w załączeniu`],
    ['history', `${at} anna: assignee bartek\n${at} anna: status done`],
    ['policyVersion', ''],
  ]);
});

it('writes for people in Polish words and Warsaw time, in summer and in winter', async () => {
  await addWorked();
  const bytes = await buffer(await run('csv-pl'));
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(rowsOf(bytes)).toMatchObject([
    {
      Otrzymano: '2026-07-01 00:30',
      Odpowiedziano: '2026-12-01 23:30',
      Usługa: 'Audyt IT',
      Status: 'Zakończona',
      Wynik: 'Wygrana',
      Język: 'polski',
      Źródło: 'Nasza strona',
      'Cechy spamu': 'dużo linków',
      Wysyłki: 'E-mail do zespołu: czeka na wysłanie\nPotwierdzenie dla nadawcy: wysłano',
      Notatki: '2026-07-01 00:30, anna: Oferta w załączeniu',
      Odpowiedzi: '2026-07-01 00:30, Anna Nowak (czeka na wysłanie): Oferta w załączeniu',
      Historia:
        '2026-07-01 00:30, anna: sprawę prowadzi bartek\n2026-07-01 00:30, anna: status „Zakończona”',
    },
  ]);
});

it('keeps a cell within what Excel holds, and says where the rest is', async () => {
  await addWorked({ text: 'x'.repeat(40_000) });
  const [{ Odpowiedzi: cell }] = rowsOf(await buffer(await run('csv-pl')));
  expect(cell.length).toBeLessThanOrEqual(32_767);
  expect(cell).toMatch(/x… \[.*JSON\]$/);
});

it.each(['007', '1-2', '12/2026', '1e5', '5%', '3 maj', '1234567890123456', 'PRAWDA'])(
  'keeps the typed %j from becoming a number or a date',
  async (typed) => {
    await addWorked({ 'source.reference': typed, company: '3M Poland' });
    expect(rowsOf(await buffer(await run('csv-pl')))).toMatchObject([
      { Referencja: `'${typed}`, Firma: '3M Poland' },
    ]);
  },
);

it('exports any typed text whole and never as a formula, and nothing internal', async () => {
  const unit = fc.oneof(
    fc.constantFrom(...'=+-@\t\r\n;,"\' ł0$'),
    fc.string({ unit: 'grapheme', maxLength: 1 }),
  );
  const typed = fc.string({ unit, minLength: 1 });
  const holds = async (text, company) => {
    await store.database.messages.deleteMany({});
    await addWorked({ text, company });
    // A username may be an address.
    const staff = ['assignee', 'notes.0.author', 'replies.0.author', 'replies.0.sender.name'];
    const names = [...staff, 'history.0.assignee', 'history.1.actor'];
    const $set = Object.fromEntries(names.map((name) => [name, STAFF_ADDRESS]));
    await store.database.messages.updateMany({}, { $set });
    const files = {};
    for (const format of ['json', 'csv', 'csv-pl']) {
      files[format] = String(await buffer(await run(format, personFilter('ewa@example.com'))));
      expect(files[format]).not.toMatch(/zespol\.example|lease|deferred|handOver|changedAt/);
    }
    expect(JSON.parse(files.json)).toMatchObject([
      { company, outcome: 'won', replies: [{ text }], history: [{ actor: 'anna' }, {}] },
    ]);
    for (const [format, firm, replies] of [
      ['csv', 'company', 'replies'],
      ['csv-pl', 'Firma', 'Odpowiedzi'],
    ]) {
      const [row, ...others] = rowsOf(files[format]);
      expect([others, row[replies].endsWith(`: ${text}`)]).toEqual([[], true]);
      expect([company, `'${company}`]).toContain(row[firm]);
      expect(Object.values(row).filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);
    }
  };
  await fc.assert(fc.asyncProperty(typed, typed, holds), { seed: 2026, numRuns: 60 });
});
