import { afterAll, beforeAll, expect, test } from 'vitest';
import { clientAfter, logIn, PASSWORD, startStaffApp } from '#testing/api/staff-app';

let app;

beforeAll(async () => void (app = await startStaffApp()));
afterAll(() => app.stop());

const statusOf = async (client) => (await client.get('/session')).status;

test('a person sets their name, address and signatures, but not their role', async () => {
  const bartek = await app.addStaff('bartek', { role: 'consultant' });
  const profile = {
    fullName: 'Bartosz Próbny',
    email: 'bartek@firma.example',
    signature: { pl: 'Z poważaniem\nBartosz', en: 'Kind regards\nBartosz' },
  };
  const save = (change) => bartek.put('/account', { ...profile, password: PASSWORD, ...change });
  await save({ role: 'admin', fullName: 'Bartosz\r\nPróbny' });
  expect((await bartek.get('/account')).body).toMatchObject(profile);
  expect((await bartek.get('/session')).body.role).toBe('consultant');

  expect((await save({ email: 'a@firma.example, b@firma.example' })).status).toBe(400);
  await save({ email: '', fullName: '' });
  const stored = await app.database.users.findOne({ username: 'bartek' });
  expect([stored.email, stored.fullName]).toEqual([undefined, undefined]);
});

test('only a new address needs the password, since clients’ mail goes there', async () => {
  const celina = await app.addStaff('celina', { email: 'celina@firma.example' });
  const save = (email) => celina.put('/account', { fullName: 'Celina', email });
  expect((await save('celina@firma.example')).status).toBe(204);
  expect((await save('ktos@inna.example')).status).toBe(400);
  expect((await celina.get('/account')).body.email).toBe('celina@firma.example');
});

test('a new password needs the old one, and only its author stays logged in', async () => {
  const laptop = await app.addStaff('darek');
  const phone = await logIn(app.url, 'darek');
  const change = (password, newPassword) =>
    laptop.post('/account/password', { password, newPassword });
  expect((await change('wrong', 'kot pije zimną kawę')).status).toBe(400);
  expect((await change(PASSWORD, 'qwerty123456')).status).toBe(400);

  const renewed = clientAfter(app.url, await change(PASSWORD, 'kot pije zimną kawę'));
  expect(await Promise.all([renewed, laptop, phone].map(statusOf))).toEqual([200, 401, 401]);
  await expect(logIn(app.url, 'darek')).rejects.toThrow('401');
  await logIn(app.url, 'darek', 'kot pije zimną kawę');
});

test('an open session gets five guesses at its password', async () => {
  const ewa = await app.addStaff('ewa');
  const statuses = [];
  for (const password of ['a', 'b', 'c', 'd', 'e', PASSWORD]) {
    statuses.push((await ewa.post('/account/end-other-logins', { password })).status);
  }
  expect(statuses).toEqual([400, 400, 400, 400, 400, 429]);
});

test('a person sees their logins, and ends the others but nobody else’s', async () => {
  const laptop = await app.addStaff('filip');
  const login = { username: 'filip', password: PASSWORD };
  const agent = { 'User-Agent': 'Mozilla/5.0 (Linux; Android 15) Chrome/140.0 Safari/537.36' };
  const phone = clientAfter(app.url, await app.stranger.send('POST', '/session', login, agent));
  expect((await laptop.get('/account')).body.logins).toMatchObject([
    { current: true, browser: null },
    { current: false, browser: 'Chrome, Android' },
  ]);

  await laptop.post('/account/end-other-logins', { password: PASSWORD });
  expect(await Promise.all([laptop, phone, app.anna].map(statusOf))).toEqual([200, 401, 200]);
});
