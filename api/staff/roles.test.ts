import { Router } from '@koa/router';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { enrol } from '#testing/api/authenticator';
import { fromPartner, logIn, startStaffApp } from '#testing/api/staff-app';
import { startTestApp } from '#testing/api/test-app';
import { ROLES } from '#contract/roles';
import { addPartner } from '../partners/partners';
import { requireDeclaredPermissions } from './permissions';
import { createStaffRouter } from './staff-router';

const EVERYONE = ['admin', 'consultant', 'marketing'];
const ENQUIRIES = ['admin', 'consultant'];
const PARTNERS = ['admin', 'marketing'];
const CONTENT = ['admin', 'marketing'];
const ADMIN = ['admin'];

/** Written apart from the server's own table, so that a mistake in either shows. */
const ALLOWED = {
  'GET /session': EVERYONE,
  'DELETE /session': EVERYONE,
  'POST /session/confirm': EVERYONE,
  'GET /account': EVERYONE,
  'PUT /account': EVERYONE,
  'POST /account/password': EVERYONE,
  'POST /account/end-other-logins': EVERYONE,
  'POST /account/second-factor/start': EVERYONE,
  'POST /account/second-factor/confirm': EVERYONE,
  'POST /account/second-factor/recovery-codes': EVERYONE,
  'POST /account/second-factor/codes-saved': EVERYONE,
  'POST /account/second-factor/disable': EVERYONE,
  'GET /alarms': EVERYONE,
  'GET /overview': EVERYONE,
  'GET /go-live': ADMIN,

  'GET /content': CONTENT,
  'GET /content/outline': CONTENT,
  'PUT /content/draft': CONTENT,
  'POST /content/discard': CONTENT,
  'POST /content/preview': CONTENT,
  'GET /content/page': CONTENT,
  'POST /content/publish': CONTENT,
  'GET /content/versions': CONTENT,
  'GET /content/version': CONTENT,
  'POST /content/restore': CONTENT,
  'POST /content/erase-person': CONTENT,
  'GET /content/expiring': CONTENT,
  'GET /note-choices': CONTENT,
  'GET /news': CONTENT,
  'GET /news/:id': CONTENT,
  'PUT /news/:id': CONTENT,
  'PUT /news/:id/draft': CONTENT,
  'DELETE /news/:id': CONTENT,
  'GET /news/:id/versions': CONTENT,
  'GET /news/:id/page': CONTENT,
  'POST /files': CONTENT,

  'GET /content/policy': ENQUIRIES,
  'GET /messages': ENQUIRIES,
  'POST /messages/search': ENQUIRIES,
  'GET /messages/counts': ENQUIRIES,
  'GET /messages/:id': ENQUIRIES,
  'PUT /messages/status': ENQUIRIES,
  'PUT /messages/:id/status': ENQUIRIES,
  'PUT /messages/:id/assignee': ENQUIRIES,
  'PUT /messages/:id/answered': ENQUIRIES,
  'POST /messages/:id/notes': ENQUIRIES,
  'POST /messages/:id/deliveries/:channel/retry': ENQUIRIES,
  'PUT /messages/:id/outcome': ENQUIRIES,
  'GET /messages/:id/context': ENQUIRIES,
  'POST /messages/:id/replies': ENQUIRIES,
  'POST /messages/:id/replies/:reply/retry': ENQUIRIES,
  'POST /messages/:id/replies/:reply/cancel': ENQUIRIES,
  'GET /replies/unsent': ENQUIRIES,
  'GET /sources': ENQUIRIES,
  'GET /colleagues': ENQUIRIES,
  'GET /saved-replies': ENQUIRIES,
  'PUT /saved-replies/:id': ENQUIRIES,
  'DELETE /saved-replies/:id': ENQUIRIES,

  'GET /partners': PARTNERS,
  'POST /partners/add-origin': PARTNERS,
  'POST /partners/remove-origin': PARTNERS,
  'POST /partners/change-origin': PARTNERS,
  'GET /partners/removal': PARTNERS,
  'POST /partners/remove': PARTNERS,
  'POST /partners/rename': PARTNERS,
  'GET /wordpress-plugin': PARTNERS,
  'GET /banner': PARTNERS,
  'GET /banner/catalogue': PARTNERS,
  'PUT /banner/draft': PARTNERS,
  'POST /banner/preview': PARTNERS,
  'POST /banner/publish': PARTNERS,
  'GET /scans': PARTNERS,
  'POST /scans': PARTNERS,
  'PUT /scans/weekly': PARTNERS,
  'DELETE /scans/:id': PARTNERS,
  'GET /scans/:id/report': PARTNERS,
  'POST /scans/:id/add-services': PARTNERS,

  'POST /messages/export': ADMIN,
  'GET /storage': ADMIN,
  'POST /retention/confirm': ADMIN,
  'POST /person/find': ADMIN,
  'POST /person/export': ADMIN,
  'POST /person/erase': ADMIN,
  'GET /receipts/sites': ADMIN,
  'POST /receipts/find': ADMIN,
  'GET /receipts/proof': ADMIN,
  'POST /receipts/export': ADMIN,
  'GET /audit': ADMIN,
  'GET /accounts': ADMIN,
  'POST /accounts': ADMIN,
  'PUT /accounts/:name': ADMIN,
  'DELETE /accounts/:name': ADMIN,
  'POST /accounts/:name/password-link': ADMIN,
  'POST /accounts/:name/reset-second-factor': ADMIN,
  'POST /accounts/:name/end-logins': ADMIN,
};

const LOGOUT = 'DELETE /session';

let app;
let routes;
let messageId;

beforeAll(async () => {
  app = await startStaffApp();
  await addPartner(app.database, 'Partner', ['https://partner.example']);
  messageId = await app.addMessage({
    contact: { lastName: 'Poufny', email: 'poufny@example.com', message: 'Poufna sprawa firmy.' },
    ...fromPartner('Partner'),
  });
  routes = createStaffRouter(app)
    .stack.flatMap(({ methods, path }) =>
      methods.map((method) => `${method} ${path.replace('/api/panel', '')}`),
    )
    .sort((a, b) => (a === LOGOUT) - (b === LOGOUT));
});
afterAll(() => app.stop());

const asListed = (route) => route.replace(/^HEAD/, 'GET');

/** The routes that let the client past the guard, and all that they answered. */
async function walk(client) {
  const open = [];
  let seen = '';
  for (const route of routes) {
    const [method, path] = route.replace(':id', messageId).replace(/:\w+/g, 'staff').split(' ');
    const sent = ['POST', 'PUT'].includes(method) ? {} : undefined;
    const { status, body } = await client.send(method, path, sent);
    expect([200, 204, 400, 403, 404, 409], route).toContain(status);
    if (status !== 403) open.push(route);
    else if (method !== 'HEAD') expect(body.code, route).toBe('forbidden');
    seen += JSON.stringify(body);
  }
  return { open, seen };
}

test('the table names every route of the router, and no other', () => {
  expect(new Set(routes.map(asListed))).toEqual(new Set(Object.keys(ALLOWED)));
});

test.each(ROLES)('%s passes the guard of its own routes alone', async (role) => {
  const { open, seen } = await walk(await app.addStaff(role, { role }));
  expect(open).toEqual(routes.filter((route) => ALLOWED[asListed(route)]?.includes(role)));
  expect(/poufn/i.test(seen), 'sees the enquiry').toBe(role !== 'marketing');
  expect(seen).not.toContain('$scrypt$');
});

test('an account from before roles is an admin', async () => {
  expect(await app.database.users.findOne({ username: 'anna' })).not.toHaveProperty('role');
  expect((await walk(app.anna)).open).toEqual(routes);
});

test('with STAFF_REQUIRE_2FA an account can only enrol or leave, and cannot opt out', async () => {
  const strict = await startStaffApp({ STAFF_REQUIRE_2FA: '1' });
  onTestFinished(strict.stop);
  expect(new Set((await walk(await strict.addStaff('nowy'))).open.map(asListed))).toEqual(
    new Set([
      'GET /session',
      LOGOUT,
      'POST /account/second-factor/start',
      'POST /account/second-factor/confirm',
    ]),
  );

  const { client } = await enrol(strict.url, strict.anna);
  expect((await client.get('/messages')).status).toBe(200);
  expect((await client.post('/account/second-factor/disable', {})).status).toBe(409);
});

test.each([
  [{ PUBLIC_URL: 'https://firma.example' }, true],
  [{ PUBLIC_URL: 'https://firma.example', STAFF_REQUIRE_2FA: '0' }, false],
  [{ PUBLIC_URL: 'http://firma.example' }, false],
])('with %j a second factor is required: %s', async (env, required) => {
  const other = await startTestApp({ MONGODB_URI: app.uri, ...env });
  onTestFinished(other.stop);
  const anna = await logIn(other.url, 'anna');
  expect((await anna.get('/messages')).status).toBe(required ? 403 : 200);
});

test('a route that names no permission stops the server from starting', () => {
  const router = new Router().get('/forgotten', (ctx) => void (ctx.status = 204));
  expect(() => requireDeclaredPermissions(router)).toThrow('/forgotten');
});
