import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { enquiry } from '#testing/api/enquiry';
import { allIds, fromPartner, hoursAgo, startStaffApp } from '#testing/api/staff-app';
import { renamePartner } from '../partners/rename';
import { finishRenames } from './partner-history';

let app;

beforeEach(async () => void (app = await startStaffApp()));
afterEach(() => {
  vi.useRealTimers();
  return app.stop();
});

const add = (name, origin) => app.anna.post('/partners/add-origin', { name, origin });
const remove = (name, origin) => app.anna.post('/partners/remove-origin', { name, origin });
const rename = (name, newName) => app.anna.post('/partners/rename', { name, newName });
const read = async (path) => (await app.anna.get(path)).body;
const messagesOf = (name) => allIds(app.anna, { source: `partner:${name}` });

test('a renamed partner keeps its card, its messages, its receipts and its figures', async () => {
  await add('Izab', 'izba.example');
  const createdAt = hoursAgo(100);
  const id = await app.addMessage({ createdAt, ...fromPartner('Izab') });
  const headers = { Origin: 'https://izba.example' };
  await app.post('/api/toasts', { variant: 'destructive' }, headers);
  await app.database.consentReceipts.insertOne({ _id: 'a', partner: 'Izab', createdAt });
  // The message is backdated, which only a count of every day finds.
  await app.database.figureCheckpoints.deleteMany({});
  expect((await read('/overview')).sources).toMatchObject([{ partner: 'Izab', count: 1 }]);

  expect((await rename('izab', ' $Izba ')).status).toBe(204);

  expect((await read('/partners')).partners).toEqual([
    {
      name: '$Izba',
      origins: ['https://izba.example'],
      lastMessageAt: createdAt.toISOString(),
      errorToasts: 1,
    },
  ]);
  expect(await messagesOf('$Izba')).toEqual([id]);
  expect(await read('/sources')).toEqual({ partners: [{ name: '$Izba', removed: false }] });
  expect((await read('/overview')).sources).toMatchObject([{ partner: '$Izba', count: 1 }]);
  expect(await app.database.consentReceipts.distinct('partner')).toEqual(['$Izba']);
});

test('a hosted form under any earlier name credits the partner', async () => {
  await add('Pierwsza', 'izba.example');
  await rename('Pierwsza', 'Druga');
  await rename('Druga', 'Trzecia');
  for (const name of ['pierwsza', 'Druga', 'trzecia']) {
    await app.post(`/api/contact?hosted=${name}`, enquiry());
  }
  expect(await messagesOf('Trzecia')).toHaveLength(3);
});

test('a rename can be repeated, undone, or change only the case', async () => {
  await add('izba', 'izba.example');
  const id = await app.addMessage(fromPartner('izba'));
  for (const [from, to] of [
    ['izba', 'Izba'],
    ['Izba', 'Cech'],
    ['Izba', 'Cech'],
    ['Cech', 'Izba'],
  ]) {
    expect((await rename(from, to)).status).toBe(204);
    expect(await messagesOf(to)).toEqual([id]);
  }
  await rename('Izba', 'Cech');
  await add('cech', 'cech.example');
  await remove('Cech', 'izba.example');
  expect((await read('/partners')).partners).toMatchObject([
    { name: 'Cech', origins: ['https://cech.example'] },
  ]);
});

test("another partner's name is refused, an earlier one too, as its links still work", async () => {
  await add('Izba', 'izba.example');
  await add('Cech', 'cech.example');
  await rename('Cech', 'Gildia');

  for (const answer of [
    await rename('Izba', 'GILDIA'),
    await rename('Izba', 'Cech'),
    await add('Cech', 'nowy.example'),
  ]) {
    expect(answer.status).toBe(409);
    expect(answer.body.message).toContain('Gildia');
  }
  expect((await rename('Izba', ' ')).status).toBe(400);
  expect((await rename('Nikt', 'Ktoś')).status).toBe(404);
  expect((await read('/partners')).partners.map(({ name }) => name)).toEqual(['Gildia', 'Izba']);
});

test('of two partners who take one name at once, one gets it', async () => {
  await add('Izba', 'izba.example');
  await add('Cech', 'cech.example');
  const answers = await Promise.all([rename('Izba', 'Nowa'), rename('Cech', 'Nowa')]);
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
});

test('a rename that was cut short is finished, with what arrived under the old name', async () => {
  await add('Izab', 'izba.example');
  await app.addMessage(fromPartner('Izab'));
  await renamePartner(app.database, 'Izab', 'Izba');
  await finishRenames(app.database);
  // Another process has not yet heard of the new name.
  await app.addMessage(fromPartner('Izab'));

  vi.setSystemTime(hoursAgo(-1));
  await finishRenames(app.database);

  expect(await messagesOf('Izba')).toHaveLength(2);
  expect(await app.database.partners.findOne()).not.toHaveProperty('renaming');
});

test('a removed partner stays among the sources, which a consultant may read', async () => {
  await add('Izba', 'izba.example');
  await add('Łącznik', 'lacznik.example');
  await add('Zakład', 'zaklad.example');
  await app.addMessage(fromPartner('Izba'));
  await app.addMessage();
  await app.anna.post('/partners/remove', { name: 'Izba' });
  await app.database.users.updateMany({}, { $set: { role: 'consultant' } });

  expect((await app.anna.get('/partners')).status).toBe(403);
  expect((await read('/sources')).partners).toEqual([
    { name: 'Izba', removed: true },
    { name: 'Łącznik', removed: false },
    { name: 'Zakład', removed: false },
  ]);
});

test('each change that is made leaves an audit entry', async () => {
  await add('Izba', 'izba.example');
  await add('izba', 'www.izba.example');
  await add('Inna', 'izba.example');
  await rename('Izba', 'Cech');
  await rename('Izba', 'Cech');
  await remove('cech', 'brak.example');
  await remove('cech', 'izba.example');
  await remove('cech', 'www.izba.example');
  await app.anna.post('/partners/remove', { name: 'cech' });

  const entries = await app.database.auditLog
    .find({ action: /origin|partner/ })
    .sort({ $natural: 1 })
    .toArray();
  expect(entries.map(({ actor, action, subject }) => `${actor} ${action} ${subject}`)).toEqual([
    'anna add_origin Izba',
    'anna add_origin Izba',
    'anna rename_partner Izba → Cech',
    'anna remove_origin Cech',
    'anna remove_partner Cech',
  ]);
});

test.each(['message', 'receipt'])(
  'a rename cannot take over a removed partner’s %s',
  async (kind) => {
    await add('Beta', 'beta.example');
    if (kind === 'message') await app.addMessage(fromPartner('Alfa'));
    else await app.database.consentReceipts.insertOne({ _id: 'a', partner: 'Alfa' });
    expect((await rename('Beta', ' Alfa ')).status).toBe(409);
    expect((await rename('Beta', 'alfa')).status).toBe(204);
    expect((await rename('alfa', 'Alfa')).body.message).toContain('usuniętego partnera');
  },
);
