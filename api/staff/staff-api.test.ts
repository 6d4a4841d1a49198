import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { addPartner } from '../partners/partners';
import { endingOf } from '../scan/jobs/results';
import { createStaffRouter } from './staff-router';
import { noteFields } from '#testing/api/proof';
import { PASSWORD, staffClient, startStaffApp } from '#testing/api/staff-app';
import { sampleReport } from '#testing/scan/sample-report';

const PARTNER = 'https://partner.example';

let app;
let routes;
let writes;

beforeAll(async () => {
  app = await startStaffApp();
  await addPartner(app.database, 'Partner', [PARTNER]);
  await app.addStaff('celina');
  const id = await app.addMessage();
  const scan = { _id: id, partnerId: 'partner', url: PARTNER, createdAt: new Date() };
  await app.database.scans.insertOne({
    ...scan,
    ...(await endingOf(app.database, scan, sampleReport())),
  });
  await app.anna.put(`/news/${id}/draft`, noteFields('a'));
  routes = createStaffRouter(app).stack.flatMap(({ methods, path }) =>
    methods.map((method) => ({
      method,
      path: path
        .replace('/api/panel', '')
        .replace(':id', id)
        .replace(':channel', 'staff')
        .replace(':name', 'celina'),
      body: ['POST', 'PUT'].includes(method) ? {} : undefined,
    })),
  );
  writes = routes.filter(({ method }) => !['GET', 'HEAD'].includes(method));
});
afterAll(() => app.stop());

const isLogout = ({ method, path }) => method === 'DELETE' && path === '/session';

const corsHeaders = ({ headers }) =>
  [...headers.keys()].filter((name) => name.startsWith('access-control'));

describe('walking the router', () => {
  test('finds the routes', () => {
    expect(routes.length).toBeGreaterThan(25);
    expect(writes.map(({ path }) => path)).toContain('/person/erase');
  });

  test('every route refuses a stranger, however its path is spelt', async () => {
    const forger = staffClient(app.url, `reduta_session=${'A'.repeat(43)}`);
    for (const { method, path, body } of routes) {
      for (const [client, spelling] of [
        [app.stranger, path],
        [app.stranger, path.toUpperCase()],
        [app.stranger, `${path}/`],
        [forger, path],
      ]) {
        const { status } = await client.send(method, spelling, body);
        expect(status, `${method} ${spelling}`).toBe(401);
      }
    }
    expect((await fetch(`${app.url}/API/Panel/messages`)).status).toBe(401);
  });

  test('the same requests reach their handlers with a login', async () => {
    const bartek = await app.addStaff('bartek');
    const rank = (route) => isLogout(route) + (route.method === 'DELETE');
    const logoutLast = routes.toSorted((a, b) => rank(a) - rank(b));
    for (const { method, path, body } of logoutLast) {
      const { status } = await bartek.send(method, path, body);
      expect([200, 204, 400, 409], `${method} ${path}`).toContain(status);
    }
  });

  test('no answer may be cached or read by a partner, and no preflight is granted', async () => {
    const headers = { Origin: PARTNER, 'Access-Control-Request-Method': 'POST' };
    for (const { method, path, body } of routes) {
      for (const answer of [
        await app.anna.send(method, path, body, headers),
        await app.stranger.send('OPTIONS', path, undefined, headers),
      ]) {
        expect(corsHeaders(answer), `${method} ${path}`).toEqual([]);
        expect(answer.headers.get('Cache-Control')).toBe('no-store');
      }
    }
  });

  test.each([
    ['a registered partner', { Origin: PARTNER }],
    ['a partner on a subdomain', { 'Sec-Fetch-Site': 'same-site' }],
    ['another site', { 'Sec-Fetch-Site': 'cross-site' }],
    ['a sandboxed frame', { Origin: 'null' }],
    ['a form, which cannot set the header', { 'X-Reduta-Panel': '' }],
  ])('every change, and logging in, is refused from %s', async (_, headers) => {
    const login = {
      method: 'POST',
      path: '/session',
      body: { username: 'anna', password: PASSWORD },
    };
    const links = ['check', 'use'].map((step) => ({
      method: 'POST',
      path: `/password-link/${step}`,
      body: {},
    }));
    for (const { method, path, body } of [...writes, login, ...links]) {
      const answer = await app.anna.send(method, path, body, headers);
      expect([answer.status, answer.body.code], `${method} ${path}`).toEqual([403, 'forbidden']);
    }
  });
});

test('an unknown path tells a stranger nothing, and staff get a 404 or a 405', async () => {
  expect((await app.stranger.get('/nothing')).status).toBe(401);
  expect((await app.anna.get('/nothing')).status).toBe(404);
  expect((await app.anna.get('/person/export')).status).toBe(405);
});

test.each([
  ['POST', '/session', { username: 'anna', password: PASSWORD, code: '123456' }],
  ['POST', '/password-link/use', { token: 'a', newPassword: PASSWORD }],
  ['POST', '/accounts', { username: 'ola', role: 'admin', email: '', password: PASSWORD }],
  ['PUT', '/account', { fullName: 'Anna', email: '', password: PASSWORD }],
  ['POST', '/messages/search', { text: 'a', status: 'new', service: 'nis2', source: 'site' }],
  ['POST', '/messages/search', { from: '2026-01-01', to: '2026-01-01', cursor: '1.a' }],
  ['POST', '/messages/export', { text: 'a', status: 'new', format: 'csv' }],
  ['PUT', '/messages/x/status', { from: 'new', to: 'done' }],
  ['PUT', '/messages/x/assignee', { from: null, to: 'anna' }],
  ['PUT', '/messages/x/answered', { answered: true }],
  ['POST', '/messages/x/notes', { id: 'note-0001', text: 'Notatka' }],
  ['POST', '/partners/add-origin', { name: 'A', origin: 'a.example' }],
  ['POST', '/partners/remove-origin', { name: 'A', origin: 'a.example' }],
  ['POST', '/partners/change-origin', { name: 'A', origin: 'a.example', newOrigin: 'b.example' }],
  ['POST', '/partners/remove', { name: 'A' }],
  ['POST', '/session/confirm', { password: PASSWORD }],
  ['POST', '/person/find', { email: 'a@example.com' }],
  ['POST', '/person/export', { email: 'a@example.com', format: 'csv' }],
  ['POST', '/person/erase', { email: 'a@example.com', confirmation: 'a@example.com' }],
  ['POST', '/receipts/find', { id: 'abc' }],
  ['POST', '/receipts/export', { origin: PARTNER }],
])('%s %s refuses an operator or a list in any field', async (method, path, valid) => {
  for (const field of Object.keys(valid)) {
    for (const value of [{ $ne: null }, [valid[field]]]) {
      const { status, body } = await app.anna.send(method, path, { ...valid, [field]: value });
      expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
    }
  }
});

test('the log holds no search text, address, user name or password', async () => {
  await app.anna.post('/messages/search', { text: 'poufne' });
  await app.anna.post('/person/find', { email: 'poufne@example.com' });
  await app.stranger.post('/session', { username: 'poufne', password: 'poufne' });
  await app.anna.send('DELETE', '/accounts/poufne');
  await app.stranger.send('DELETE', '/accounts/poufne');
  expect(app.logs()).toContain('/api/panel/messages/search');
  expect(app.logs()).not.toMatch(/poufne|anna|zażółć/);
});
