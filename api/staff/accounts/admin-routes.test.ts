/** @module-tag slow */
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { enrol } from '#testing/api/authenticator';
import { logIn, PASSWORD, startStaffApp } from '#testing/api/staff-app';
import { changePassword } from '../../auth/accounts';

const NEW_PASSWORD = 'kot pije zimną kawę';
const proof = { password: PASSWORD };

let app;

beforeAll(async () => void (app = await startStaffApp()));
afterAll(() => app.stop());

const tokenOf = ({ body }) => new URL(body.url).hash.slice(1);
const invite = (username, role = 'consultant', admin = app.anna) =>
  admin.post('/accounts', { username, role, ...proof });
const useLink = async (token, newPassword = NEW_PASSWORD) =>
  (await app.stranger.post('/password-link/use', { token, newPassword })).status;
const listed = async (name) =>
  (await app.anna.get('/accounts')).body.accounts.find(({ username }) => username === name);

test('an invited colleague sets their own password, through a link that works once', async () => {
  const token = tokenOf(await invite(' Żaneta '));
  expect(await listed('żaneta')).toMatchObject({ role: 'consultant', active: false });
  expect(JSON.stringify(await app.database.users.find().toArray())).not.toContain(token);
  await expect(logIn(app.url, 'żaneta', '')).rejects.toThrow('401');
  expect((await invite('żaneta')).status).toBe(409);

  expect(await useLink(token, 'zaneta123456')).toBe(400);
  expect((await Promise.all([useLink(token), useLink(token)])).sort()).toEqual([204, 404]);
  expect((await app.stranger.post('/password-link/check', { token })).status).toBe(404);
  const client = await logIn(app.url, 'żaneta', NEW_PASSWORD);
  expect((await client.get('/session')).body.role).toBe('consultant');
  expect(await listed('żaneta')).toMatchObject({ active: true, linkExpiresAt: null });
  expect(app.logs()).not.toContain(token);
});

test('a link dies when it expires, is replaced, or its issuer is an admin no more', async () => {
  const replaced = tokenOf(await invite('bartek'));
  const expired = tokenOf(await app.anna.post('/accounts/bartek/password-link', proof));
  expect(await useLink(replaced)).toBe(404);
  await app.database.users.updateOne(
    { username: 'bartek' },
    { $set: { 'passwordLink.expiresAt': new Date() } },
  );
  expect(await useLink(expired)).toBe(404);

  const demoted = tokenOf(await invite('kopia1', 'admin', await app.addStaff('celina')));
  const removed = tokenOf(await invite('kopia2', 'admin', await app.addStaff('darek')));
  await app.anna.put('/accounts/celina', { role: 'consultant', ...proof });
  await app.anna.send('DELETE', '/accounts/darek');
  expect([await useLink(demoted), await useLink(removed)]).toEqual([404, 404]);
});

test('a forgotten password is reset without getting round the second factor', async () => {
  const { client } = await enrol(app.url, await app.addStaff('ewa'));
  await useLink(tokenOf(await app.anna.post('/accounts/ewa/password-link', proof)));
  expect((await client.get('/session')).status).toBe(401);
  await expect(logIn(app.url, 'ewa', NEW_PASSWORD)).rejects.toThrow('401');

  await app.anna.post('/accounts/ewa/reset-second-factor', proof);
  await logIn(app.url, 'ewa', NEW_PASSWORD);
});

test('whatever gives access needs the admin’s password, and cannot be aimed at oneself', async () => {
  await app.addStaff('filip', { role: 'marketing' });
  const admin = await app.addStaff('gosia');
  const fields = { username: 'nowy', role: 'admin', password: 'wrong' };
  for (const [method, path] of [
    ['POST', '/accounts'],
    ['PUT', '/accounts/filip'],
    ['POST', '/accounts/filip/password-link'],
    ['POST', '/accounts/filip/reset-second-factor'],
  ]) {
    const { status, body } = await admin.send(method, path, fields);
    expect([status, Object.keys(body.errors)], path).toEqual([400, ['password']]);
  }
  for (const step of ['password-link', 'reset-second-factor']) {
    expect((await admin.post(`/accounts/gosia/${step}`, proof)).status, step).toBe(409);
  }
});

test('a new role, ended logins and a removal reach an open session at once', async () => {
  const hania = await app.addStaff('hania', { role: 'consultant' });
  await app.anna.put('/accounts/hania', { role: 'marketing', email: 'h@firma.example', ...proof });
  expect((await hania.get('/messages')).status).toBe(403);
  expect((await hania.get('/account')).body.email).toBe('h@firma.example');

  await app.anna.post('/accounts/hania/end-logins');
  expect((await hania.get('/session')).status).toBe(401);
  const again = await logIn(app.url, 'hania');
  await app.anna.send('DELETE', '/accounts/hania');
  expect((await again.get('/session')).status).toBe(401);

  const { entries } = (await app.anna.get('/audit?kind=accounts')).body;
  expect(entries.slice(0, 4)).toEqual(
    expect.arrayContaining(
      ['remove_account', 'end_logins', 'change_email', 'change_role'].map((action) =>
        expect.objectContaining({ action, actor: 'anna', subject: 'hania' }),
      ),
    ),
  );
});

test.each([
  ['password', (name) => changePassword(app.database, name, () => NEW_PASSWORD)],
  ['factor', (name) => app.anna.post(`/accounts/${name}/reset-second-factor`, proof)],
])('resetting an admin’s %s cancels the links that they issued', async (name, reset) => {
  const { client } = await enrol(app.url, await app.addStaff(name));
  const token = tokenOf(await invite(`${name}.guest`, 'admin', client));
  await reset(name);
  expect(await useLink(token)).toBe(404);
  await app.anna.send('DELETE', `/accounts/${name}`);
});

test('a reopened enquiry does not return to someone who has left', async () => {
  const [left, stays] = [
    await app.addMessage({ status: 'done', assignee: 'removed' }),
    await app.addMessage({ status: 'done', assignee: 'anna' }),
  ];
  const assigneeOnceOpen = async (id) => {
    await app.anna.put(`/messages/${id}/status`, { from: 'done', to: 'in_progress' });
    return (await app.anna.get(`/messages/${id}`)).body.assignee;
  };
  expect([await assigneeOnceOpen(left), await assigneeOnceOpen(stays)]).toEqual([null, 'anna']);
});

test('unless asked for another kind, the log lists only exports and erasures', async () => {
  await app.anna.post('/messages/export', { format: 'json' });
  const { entries } = (await app.anna.get('/audit')).body;
  expect(entries.map(({ action }) => action)).toEqual(['export_messages']);
});

test('the last admin stays, though another is invited or two remove each other', async () => {
  const firm = await startStaffApp();
  onTestFinished(firm.stop);
  await invite('zaproszony', 'admin', firm.anna);
  expect((await firm.anna.send('DELETE', '/accounts/anna')).status).toBe(409);
  expect((await firm.anna.put('/accounts/anna', { role: 'marketing', ...proof })).status).toBe(409);

  const bartek = await firm.addStaff('bartek');
  await Promise.all([
    firm.anna.send('DELETE', '/accounts/bartek'),
    bartek.send('DELETE', '/accounts/anna'),
  ]);
  expect(await firm.database.users.countDocuments({ password: { $exists: true } })).toBe(1);
});

test('the log lists logins apart, tallies wrong guesses, and omits unknown names', async () => {
  await app.database.auditLog.deleteMany({});
  for (const username of ['anna', 'anna', 'a password in the wrong field']) {
    await app.stranger.post('/session', { username, password: 'wrong' });
  }
  await logIn(app.url, 'anna');
  await invite('iza');

  async function tally(query) {
    const counts = {};
    for (const { actor, action, count } of (await app.anna.get(`/audit${query}`)).body.entries) {
      counts[`${actor} ${action}`] = (counts[`${actor} ${action}`] ?? 0) + count;
    }
    return counts;
  }
  const logins = { 'anna login': 1, 'anna wrong_password': 2 };
  await expect.poll(() => tally('?kind=logins')).toEqual(logins);
  expect(await tally('?kind=operations')).toEqual({ 'anna invite_account': 1 });
  expect(await tally('?kind=all')).toEqual({ ...logins, 'anna invite_account': 1 });
});
