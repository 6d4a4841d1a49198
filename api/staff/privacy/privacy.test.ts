import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { writeAudit } from '../../audit/audit-log';
import { startStaffApp } from '#testing/api/staff-app';

let app;

beforeAll(async () => void (app = await startStaffApp()));
beforeEach(async () => {
  await app.database.messages.deleteMany({});
  await app.database.auditLog.deleteMany({});
});
afterAll(() => app.stop());

const rowsOf = (csv) => parse(csv, { bom: true, delimiter: ';', columns: true });
const audit = async () => (await app.anna.get('/audit')).body.entries;

test('an export holds every page of the current filter and search, and is audited', async () => {
  const contact = { service: 'nis2', message: '=Łódź;\n"cytat"' };
  for (let n = 0; n < 30; n++) await app.addMessage({ contact });
  await app.addMessage({ contact: { ...contact, service: 'rodo' } });
  await app.addMessage({ contact: { service: 'nis2' } });

  const { body, headers } = await app.anna.post('/messages/export', {
    service: 'nis2',
    text: 'lodz',
  });
  expect(headers.get('Content-Disposition')).toMatch(
    /^attachment; filename="wiadomosci-[\d-]+\.csv"$/,
  );
  expect(rowsOf(body).map(({ message }) => message)).toEqual(Array(30).fill(`'${contact.message}`));
  expect(await audit()).toMatchObject([{ action: 'export_messages', actor: 'anna', count: 30 }]);
  expect((await app.anna.post('/messages/export', { servce: 'nis2' })).status).toBe(400);
});

test('one person is found, exported and erased in any letter case, leaving no trace', async () => {
  const sent = { state: 'sent', attempts: 1, sentAt: new Date() };
  const contact = { lastName: 'Znikająca', email: 'Ewa@Żółw.example' };
  await app.addMessage({ contact, deliveries: { staff: sent } });
  await app.addMessage({ contact: { ...contact, email: 'ewa@żółw.example' }, trap: 'x' });
  const other = await app.addMessage({ contact: { email: 'ewa@zolw.example' } });
  const email = ' EWA@ŻÓŁW.example ';

  expect((await app.anna.post('/person/find', { email })).body.total).toBe(2);
  const exported = await app.anna.post('/person/export', { email, format: 'json' });
  expect(exported.body.map(({ lastName }) => lastName)).toEqual(['Znikająca', 'Znikająca']);

  const mistyped = await app.anna.post('/person/erase', {
    email,
    confirmation: 'ewa@zolw.example',
  });
  expect([mistyped.status, await app.database.messages.countDocuments()]).toEqual([400, 3]);
  const erased = await app.anna.post('/person/erase', { email, confirmation: 'ewa@żółw.example' });
  expect(erased.body).toEqual({
    erased: 2,
    copiesIn: ['staff'],
    copyLabels: ['E-mail do zespołu'],
  });
  expect(await app.database.messages.distinct('_id')).toEqual([other]);

  expect(await audit()).toMatchObject([
    { action: 'erase_person', actor: 'anna', count: 2 },
    { action: 'export_person', actor: 'anna', count: 2 },
  ]);
  for (const collection of await app.database.db.collections()) {
    expect(JSON.stringify(await collection.find().toArray())).not.toMatch(/żółw|znikaj/i);
  }
});

test('a lookup names the copies that an erasure will leave', async () => {
  const partial = { state: 'pending', attempts: 1, deferred: ['szef@example.com'] };
  const replies = [{ delivery: { state: 'sent', attempts: 1 } }];
  await app.addMessage({ deliveries: { staff: partial }, replies });
  const email = 'jan@example.com';
  const copies = {
    copiesIn: ['staff', 'reply'],
    copyLabels: ['E-mail do zespołu', 'Kopia odpowiedzi w skrzynce jej autora'],
  };
  expect((await app.anna.post('/person/find', { email })).body).toMatchObject(copies);
  const erased = await app.anna.post('/person/erase', { email, confirmation: email });
  expect(erased.body).toEqual({ erased: 1, ...copies });
});

test('the export for people is a .csv file, of a list or of one person', async () => {
  await app.addMessage({ deliveries: { staff: { state: 'sent', attempts: 1 } } });
  for (const [path, fields] of [
    ['/messages/export', {}],
    ['/person/export', { email: 'jan@example.com' }],
  ]) {
    const { body, headers } = await app.anna.post(path, { ...fields, format: 'csv-pl' });
    expect(headers.get('Content-Disposition')).toMatch(/\.csv"$/);
    expect(headers.get('Content-Type')).toBe('text/csv; charset=utf-8');
    expect(rowsOf(body)).toMatchObject([{ Status: 'Nowa', Wysyłki: 'E-mail do zespołu: wysłano' }]);
  }
});

test.each(['ewa', 'Ewa <ewa@example.com>', 'a@example.com, b@example.com', 'ewa@example.com.'])(
  '%j is refused rather than reported as unknown',
  async (email) => {
    expect((await app.anna.post('/person/find', { email })).status).toBe(400);
  },
);

test('a receipt is found by its id, and one site’s receipts are exported', async () => {
  const categories = { necessary: true, functional: true, analytics: false, marketing: false };
  const timestamp = '2026-05-01T10:00:00.000Z';
  await app.post('/api/consent', {
    id: 'receipt-1',
    categories,
    revision: 2,
    gpc: true,
    timestamp,
  });
  const stored = await app.database.consentReceipts.findOne();
  await app.database.consentReceipts.insertOne({
    ...stored,
    _id: 'b',
    origin: 'https://b.example',
  });

  const find = async (id) => (await app.anna.post('/receipts/find', { id })).body.receipt;
  expect(await find(' receipt-1\n')).toMatchObject({ categories, gpc: true, chosenAt: timestamp });
  expect(await find('receipt-2')).toBeNull();
  expect((await app.anna.get('/receipts/sites')).body.origins).toEqual([
    app.url,
    'https://b.example',
  ]);
  const { body } = await app.anna.post('/receipts/export', { origin: app.url });
  expect(rowsOf(body)).toMatchObject([{ id: 'receipt-1', functional: 'true', marketing: 'false' }]);
  expect(await audit()).toMatchObject([{ action: 'export_receipts', count: 1 }]);

  const polish = await app.anna.post('/receipts/export', { origin: app.url, format: 'csv-pl' });
  expect(rowsOf(polish.body)).toMatchObject([
    { Identyfikator: 'receipt-1', Decyzja: '2026-05-01 12:00', 'Sygnał GPC': 'Tak' },
  ]);
});

test('the audit log is paged', async () => {
  for (let count = 0; count < 30; count++) {
    await writeAudit(app.database, { action: 'export_messages', actor: 'anna', count });
  }
  const { body: first } = await app.anna.get('/audit');
  const { body: second } = await app.anna.get(`/audit?cursor=${first.nextCursor}`);
  expect(new Set([...first.entries, ...second.entries].map(({ count }) => count)).size).toBe(30);
  expect([second.entries.length, second.nextCursor]).toEqual([5, null]);
});
