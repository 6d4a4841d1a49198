import { afterAll, beforeAll, expect, test } from 'vitest';
import { codeOf, enrol } from '#testing/api/authenticator';
import { clientAfter, logIn, PASSWORD, startStaffApp } from '#testing/api/staff-app';
import { changePassword } from './accounts';
import { CODE_LIMITS } from './throttle';

const FACTOR = '/account/second-factor';

let app;

beforeAll(async () => void (app = await startStaffApp({ TRUST_PROXY: '1' })));
afterAll(() => app.stop());

const enrolled = async (name) => enrol(app.url, await app.addStaff(name));
const attempt = (username, code, headers = {}, password = PASSWORD) =>
  app.stranger.send('POST', '/session', { username, password, code }, headers);
const statusOf = async (...login) => (await attempt(...login)).status;

test('enrolment needs the password and a right code, and ends every earlier login', async () => {
  const laptop = await app.addStaff('bartek');
  expect((await laptop.post(`${FACTOR}/start`, { password: 'wrong' })).status).toBe(400);
  const { key, uri } = (await laptop.post(`${FACTOR}/start`, { password: PASSWORD })).body;
  expect(uri).toMatch(new RegExp(`^otpauth://totp/.+:bartek\\?.*secret=${key}`));
  expect((await laptop.post(`${FACTOR}/confirm`, { code: codeOf(key, 5) })).status).toBe(400);

  const other = await logIn(app.url, 'bartek');
  expect((await other.post(`${FACTOR}/confirm`, { code: codeOf(key) })).status).toBe(409);
  const confirmed = await laptop.post(`${FACTOR}/confirm`, { code: codeOf(key) });
  expect(new Set(confirmed.body.recoveryCodes).size).toBe(10);
  for (const old of [laptop, other]) expect((await old.get('/session')).status).toBe(401);

  const { body: account } = await clientAfter(app.url, confirmed).get('/account');
  expect(account.secondFactor.recoveryCodesLeft).toBe(10);
  expect(JSON.stringify(account) + app.logs()).not.toContain(key);
  const stored = JSON.stringify(await app.database.users.findOne({ username: 'bartek' }));
  expect(stored.replaceAll('-', '')).not.toContain(
    confirmed.body.recoveryCodes[0].replaceAll('-', ''),
  );
});

test('a password alone opens nothing, and neither does a code alone', async () => {
  const { key } = await enrolled('celina');
  for (const none of [undefined, '', ' ']) {
    const { status, body, headers } = await attempt('celina', none);
    expect([status, body.code, headers.getSetCookie()]).toEqual([401, 'code_required', []]);
  }
  const code = codeOf(key, 1);
  expect((await attempt('celina', code, {}, 'wrong')).body).toEqual(
    (await attempt('nobody', code, {}, 'wrong')).body,
  );
  expect(await statusOf('celina', codeOf(key, 3))).toBe(401);
  expect(await statusOf('celina', code.replace(/^.../, '$& '))).toBe(200);
});

test('a code works once, also when sent twice at the same moment', async () => {
  const { key, code: usedToEnrol, recoveryCodes } = await enrolled('darek');
  expect(await statusOf('darek', usedToEnrol)).toBe(401);
  for (const code of [codeOf(key, 1), recoveryCodes[0].toLowerCase()]) {
    const statuses = await Promise.all([statusOf('darek', code), statusOf('darek', code)]);
    expect(statuses.sort()).toEqual([200, 401]);
  }
  const client = await logIn(app.url, 'darek', PASSWORD, recoveryCodes[1]);
  expect((await client.get('/account')).body.secondFactor.recoveryCodesLeft).toBe(8);
});

test('guesses are limited for the account, but cannot shut out a known browser', async () => {
  const { key, recoveryCodes } = await enrolled('ewa');
  const known = await attempt('ewa', recoveryCodes[0]);
  const cookie = known.headers.getSetCookie()[1].split(';')[0];
  const guesses = await Promise.all(
    Array.from({ length: 8 }, (_, n) =>
      statusOf('ewa', codeOf(key, 10 + n), { 'X-Forwarded-For': `192.0.2.${n}` }),
    ),
  );
  expect(guesses.sort()).toEqual([401, 401, 401, 401, 401, 429, 429, 429]);
  expect(await statusOf('ewa', recoveryCodes[1])).toBe(429);
  expect(await statusOf('ewa', recoveryCodes[1], { cookie })).toBe(200);

  await changePassword(app.database, 'ewa', () => PASSWORD);
  expect((await attempt('ewa')).body.code).toBe('code_required');
  expect(await statusOf('ewa', recoveryCodes[2])).toBe(200);
});

test('waiting out the short limit gives only so many guesses a day', async () => {
  const { key } = await enrolled('filip');
  for (let n = 0; n < CODE_LIMITS.day; n++) {
    expect(await statusOf('filip', codeOf(key, 10 + n))).toBe(401);
    await app.database.rateLimits.deleteMany({ key: /^code-window/ });
  }
  const { status, body } = await attempt('filip', codeOf(key, 1));
  expect([status, body.message]).toEqual([429, expect.stringContaining('24 godz.')]);
});

test('renewing codes, replacing the key and turning it off each need a code', async () => {
  const { client, recoveryCodes: old } = await enrolled('gosia');
  for (const step of ['recovery-codes', 'start', 'disable']) {
    const { status, body } = await client.post(`${FACTOR}/${step}`, { password: PASSWORD });
    expect([status, Object.keys(body.errors)], step).toEqual([400, ['code']]);
  }
  const proof = (code) => ({ password: PASSWORD, code });
  const { recoveryCodes } = (await client.post(`${FACTOR}/recovery-codes`, proof(old[0]))).body;
  expect(await statusOf('gosia', old[1])).toBe(401);

  const off = await client.post(`${FACTOR}/disable`, proof(recoveryCodes[0]));
  expect((await clientAfter(app.url, off).get('/account')).body.secondFactor).toBeNull();
  expect(await statusOf('gosia')).toBe(200);
});

test('the old phone works until the new one is confirmed, and then no longer', async () => {
  const { client, key: oldKey, recoveryCodes } = await enrolled('hania');
  const proof = { password: PASSWORD, code: recoveryCodes[0] };
  const { key } = (await client.post(`${FACTOR}/start`, proof)).body;
  expect(await statusOf('hania', recoveryCodes[1])).toBe(200);

  await client.post(`${FACTOR}/confirm`, { code: codeOf(key) });
  expect(await statusOf('hania', codeOf(oldKey, 1))).toBe(401);
  expect(await statusOf('hania', recoveryCodes[2])).toBe(401);
  expect(await statusOf('hania', codeOf(key, 1))).toBe(200);
});

test('a login by recovery code can set up a new phone without another, and nothing else', async () => {
  const { recoveryCodes } = await enrolled('zenon');
  const rescued = clientAfter(app.url, await attempt('zenon', recoveryCodes[0]));
  const proof = { password: PASSWORD };
  expect((await rescued.post(`${FACTOR}/disable`, proof)).status).toBe(400);
  expect((await rescued.post(`${FACTOR}/start`, { password: 'wrong' })).status).toBe(400);
  const { client } = await enrol(app.url, rescued);
  expect((await client.post(`${FACTOR}/start`, proof)).status).toBe(400);
});
