import { afterAll, beforeAll, expect, test } from 'vitest';
import { ageLogins, clientAfter, logIn, PASSWORD, startStaffApp } from '#testing/api/staff-app';
import { resetSecondFactor } from '../../auth/second-factor';
import { LOGIN_LIMITS } from '../../auth/throttle';

const email = 'jan@example.com';
const GUARDED = [
  ['POST', '/messages/export', {}],
  ['POST', '/person/export', { email }],
  ['POST', '/receipts/export', { origin: 'https://izba.example' }],
  ['GET', '/receipts/proof?id=receipt-1'],
  ['POST', '/person/erase', { email, confirmation: email }],
  ['DELETE', '/accounts/ola'],
];

let app;
beforeAll(async () => void (app = await startStaffApp()));
afterAll(() => app.stop());

const exportBy = async (client) => (await client.post('/messages/export', {})).status;
const confirm = async (client, password) =>
  (await client.post('/session/confirm', { password })).status;

test('a login of 15 minutes exports, erases and removes nothing until it gives the password', async () => {
  await app.addMessage();
  await app.addStaff('ola');
  const categories = { necessary: true, functional: false, analytics: false, marketing: false };
  const receipt = { id: 'receipt-1', categories, revision: 1, gpc: false, timestamp: new Date() };
  await app.post('/api/consent', receipt);
  await ageLogins(app.database, 14);
  expect(await exportBy(app.anna)).toBe(200);

  await ageLogins(app.database, 1);
  for (const request of GUARDED) {
    const { status, body } = await app.anna.send(...request);
    expect([status, body.code], request[1]).toEqual([403, 'password_required']);
  }
  expect((await app.anna.get('/messages')).body.messages).toHaveLength(1);
  expect(await app.database.users.countDocuments()).toBe(2);

  expect(await confirm(app.anna, PASSWORD)).toBe(204);
  for (const request of GUARDED) {
    expect((await app.anna.send(...request)).status, request[1]).toBeLessThan(300);
  }
  await ageLogins(app.database, 15);
  expect(await exportBy(app.anna)).toBe(403);
});

test('the password renews only the login that gave it, also in a change of password', async () => {
  const laptop = await app.addStaff('ewa');
  const phone = await logIn(app.url, 'ewa');
  await ageLogins(app.database, 60);
  await confirm(phone, PASSWORD);
  expect([await exportBy(phone), await exportBy(laptop)]).toEqual([200, 403]);

  const newPassword = 'kot pije zimną kawę';
  const changed = await laptop.post('/account/password', { password: PASSWORD, newPassword });
  expect(await exportBy(clientAfter(app.url, changed))).toBe(200);
});

test('wrong passwords are limited, and leave the login open but old', async () => {
  const iga = await app.addStaff('iga');
  await ageLogins(app.database, 60);
  for (let n = 0; n < LOGIN_LIMITS.knownBrowser; n++) expect(await confirm(iga, 'złe')).toBe(400);
  expect(await confirm(iga, PASSWORD)).toBe(429);
  expect([await exportBy(iga), (await iga.get('/messages')).status]).toEqual([403, 200]);
});

test('a reset of the second factor ends the logins of an account that has none', async () => {
  const jan = await app.addStaff('jan');
  await resetSecondFactor(app.database, await app.database.users.findOne({ username: 'jan' }));
  expect((await jan.get('/session')).status).toBe(401);
});
