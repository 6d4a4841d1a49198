/** @module-tag slow */
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PASSWORD, startStaffApp } from '#testing/api/staff-app';
import { changePassword } from './accounts';

const OFFICE = '203.0.113.1';

let app;

beforeAll(async () => void (app = await startStaffApp({ TRUST_PROXY: '1' })));
afterAll(() => app.stop());

const attempt = (username, password, address, cookie = '') =>
  app.stranger.send(
    'POST',
    '/session',
    { username, password },
    { 'X-Forwarded-For': address, cookie },
  );

/** What a browser keeps after a login, once the session's cookie has expired. */
async function browserOf(username, cookie?) {
  const { headers } = await attempt(username, PASSWORD, OFFICE, cookie);
  return headers.getSetCookie().at(-1).split(';')[0];
}

test('forty wrong guesses lock out only new browsers, until the password is changed', async () => {
  await app.addStaff('bartek');
  const [annas, barteks] = [await browserOf('anna'), await browserOf('bartek')];
  const shared = await browserOf('bartek', annas);
  for (let n = 0; n < 40; n++) await attempt('anna', `guess ${n}`, `192.0.2.${n % 8}`);

  const statusFrom = async (cookie) => (await attempt('anna', PASSWORD, OFFICE, cookie)).status;
  expect.soft(await statusFrom(annas)).toBe(200);
  expect.soft(await statusFrom(shared)).toBe(200);
  expect(await statusFrom('')).toBe(429);
  expect(await statusFrom(barteks)).toBe(429);
  expect(await statusFrom(annas.replace(/\.\d{13}\./, '.9999999999999.'))).toBe(429);

  await changePassword(app.database, 'anna', () => 'a different password');
  expect((await attempt('anna', 'a different password', OFFICE)).status).toBe(200);
});

test(
  'a known browser logs in while a flood from two addresses fills the queue',
  { tags: 'release' },
  async () => {
    await app.addStaff('celina');
    const browser = await browserOf('celina');
    const flood = Array.from({ length: 40 }, (_, n) =>
      attempt(`name${n}`, 'guess', `198.51.100.${n % 2}`),
    );
    await Promise.any(flood.map(async (answer) => expect((await answer).status).toBe(429)));
    const { status } = await attempt('celina', PASSWORD, OFFICE, browser);
    await Promise.all(flood);
    expect(status).toBe(200);
  },
);

test('a known browser gets five guesses of its own, and then those of a stranger', async () => {
  await app.addStaff('darek');
  const browser = await browserOf('darek');
  const statuses = [];
  for (let n = 0; n < 11; n++) {
    statuses.push((await attempt('darek', `guess ${n}`, '203.0.113.2', browser)).status);
  }
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
});

test('tries that a lock has refused do not shut the address out after a new password', async () => {
  await app.addStaff('edyta');
  for (let n = 0; n < 21; n++) await attempt('edyta', `guess ${n}`, '203.0.113.3');
  await changePassword(app.database, 'edyta', () => 'a different password');
  expect((await attempt('edyta', 'a different password', '203.0.113.3')).status).toBe(200);
});
