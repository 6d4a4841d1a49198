/** @module-tag slow */
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { startTestApp } from '#testing/api/test-app';
import { changePassword, removeUser } from './accounts';
import { addUser } from './accounts';
import { hashPassword } from './password';
import { logIn, PASSWORD, staffClient, startStaffApp } from '#testing/api/staff-app';
import { createLoginThrottle, LOGIN_LIMITS } from './throttle';

let app;

beforeAll(async () => void (app = await startStaffApp({ TRUST_PROXY: '1' })));
beforeEach(() => app.database.rateLimits.deleteMany({}));
afterAll(() => app.stop());

const attempt = (username, password, address = '192.0.2.1') =>
  app.stranger.send('POST', '/session', { username, password }, { 'X-Forwarded-For': address });
const statusOf = async (client) => (await client.get('/session')).status;

test('the cookie is HttpOnly and SameSite=Strict, and neither secret is stored', async () => {
  const { headers, body } = await attempt(' Anna ', PASSWORD.normalize('NFD'));
  expect(body).toEqual({
    username: 'anna',
    role: 'admin',
    method: 'password',
    mustEnrol: false,
    publicUrl: app.url,
  });
  const [, token] = headers
    .getSetCookie()[0]
    .match(/^reduta_session=([\w-]{43}); Max-Age=43200; Path=\/; HttpOnly; SameSite=Strict$/);

  const sessions = await app.database.sessions.find().toArray();
  expect(JSON.stringify(sessions)).not.toContain(token);
  expect(await statusOf(staffClient(app.url, `reduta_session=${sessions[0]._id}`))).toBe(401);
  await addUser(app.database, 'ola', () => PASSWORD);
  const { password } = await app.database.users.findOne({ username: 'ola' });
  expect(password).toMatch(/^\$scrypt\$ln=15,r=8,p=3\$/);
  expect(await hashPassword(PASSWORD)).not.toBe(password);
});

test('under https the cookie is Secure, and a login holds in every process', async () => {
  const other = await startTestApp({ MONGODB_URI: app.uri, PUBLIC_URL: 'https://firma.example' });
  try {
    const login = await staffClient(other.url).post('/session', {
      username: 'anna',
      password: PASSWORD,
    });
    const [cookie, device] = login.headers.getSetCookie();
    expect(device).toMatch(/^__Host-reduta_device=.*; HttpOnly; SameSite=Strict; Secure$/);
    expect(cookie).toMatch(/^__Host-reduta_session=.*; Secure$/);
    const unprefixed = cookie.split(';')[0].replace('__Host-', '');
    expect(await statusOf(staffClient(app.url, unprefixed))).toBe(200);
    expect(await statusOf(staffClient(other.url, unprefixed))).toBe(401);
  } finally {
    await other.stop();
  }
});

test('a wrong name is answered exactly like a wrong password, up to and including the 429', async () => {
  async function answers(username, address) {
    const seen = [];
    for (let tries = 0; tries <= LOGIN_LIMITS.addressAndName; tries++) {
      const { status, body, headers } = await attempt(username, 'wrong password', address);
      seen.push({ status, body, headers: [...headers.keys()] });
    }
    return seen;
  }
  const real = await answers('anna', '192.0.2.1');
  expect(real.map(({ status }) => status)).toEqual([401, 401, 401, 401, 401, 429]);
  expect(real.at(-1).headers).toContain('retry-after');
  expect(await answers('nobody', '192.0.2.2')).toEqual(real);
});

describe('throttling', () => {
  test('counts guesses sent at once, then refuses the right password, but only there', async () => {
    const guesses = await Promise.all(
      Array.from({ length: 12 }, (_, n) => attempt('anna', `x${n}`)),
    );
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(5);
    expect((await attempt('ANNA', PASSWORD)).status).toBe(429);
    expect((await attempt('anna', PASSWORD, '192.0.2.9')).status).toBe(200);
  });

  test.each([
    ['address', (n) => ['192.0.2.1', `name${n}`]],
    ['name', (n) => [`192.0.2.${n}`, 'anna']],
  ])('limits one %s whatever else changes', async (kind, keys) => {
    const throttle = createLoginThrottle(app.database);
    for (let n = 0; n < LOGIN_LIMITS[kind]; n++) await throttle.count(...keys(n));
    await expect(throttle.count(...keys(99))).rejects.toMatchObject({ status: 429 });
    const stored = JSON.stringify(await app.database.rateLimits.find().toArray());
    expect(stored).not.toMatch(/192\.0\.2|anna/);
  });

  test(
    'turns away a flood from many addresses, and lets staff in afterwards',
    { tags: 'release' },
    async () => {
      const flood = await Promise.all(
        Array.from({ length: 60 }, (_, n) => attempt(`name${n}`, 'guess', `198.51.100.${n}`)),
      );
      expect(new Set(flood.map(({ status }) => status))).toEqual(new Set([401, 429]));
      expect((await attempt('anna', PASSWORD)).status).toBe(200);
    },
  );

  test('does not count logins that succeed', async () => {
    for (let tries = 0; tries <= LOGIN_LIMITS.addressAndName; tries++) {
      expect((await attempt('anna', PASSWORD)).status).toBe(200);
    }
  });
});

describe('a login ends', () => {
  test('on logout, leaving the same person’s other devices alone', async () => {
    const phone = await logIn(app.url, 'anna');
    const { headers } = await phone.send('DELETE', '/session');
    expect(headers.get('Set-Cookie')).toMatch(/^reduta_session=; Max-Age=0/);
    expect([await statusOf(phone), await statusOf(app.anna)]).toEqual([401, 200]);
  });

  test('when it expires, before MongoDB has swept it', async () => {
    const client = await app.addStaff('celina');
    const { _id: userId } = await app.database.users.findOne({ username: 'celina' });
    await app.database.sessions.updateOne({ userId }, { $set: { expiresAt: new Date() } });
    expect(await statusOf(client)).toBe(401);
  });

  test('on a password change, even if it is stored just after the change', async () => {
    const client = await app.addStaff('darek');
    const { _id: userId } = await app.database.users.findOne({ username: 'darek' });
    const session = await app.database.sessions.findOne({ userId });
    await changePassword(app.database, 'darek', () => 'a different password');
    await app.database.sessions.insertOne(session);
    expect(await statusOf(client)).toBe(401);
    expect((await attempt('darek', PASSWORD)).status).toBe(401);
    expect((await attempt('darek', 'a different password')).status).toBe(200);
  });

  test('on removal, and a new account of that name does not revive it', async () => {
    const client = await app.addStaff('ewa');
    await removeUser(app.database, 'ewa');
    await app.addStaff('ewa');
    expect(await statusOf(client)).toBe(401);
  });
});

test('an account whose password is not a hash cannot be entered', async () => {
  await app.database.users.insertOne({ _id: 'old', username: 'old', password: 'plain text' });
  expect((await attempt('old', 'plain text')).status).toBe(401);
});
