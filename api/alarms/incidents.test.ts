/** @module-tag slow */
import { expect, it, onTestFinished } from 'vitest';
import { enquiry } from '#testing/api/enquiry';
import { freePort } from '#testing/api/free-port';
import { PASSWORD, startStaffApp } from '#testing/api/staff-app';
import { startTestApp } from '#testing/api/test-app';
import { joinFeatures } from '../app/features';
import { createApp } from '../app/app';
import { MAX_TEXTS_OF_ORIGIN } from '../consent/shown-texts';
import { addPartner } from '../partners/partners';
import { listen } from '#platform/http/listen';
import { findAlarms } from './alarms';

async function start(env = {}, startApp = startTestApp) {
  const app = await startApp(env);
  onTestFinished(() => app.stop());
  // Joined anew, as in `doctor`, so that it knows only what is stored.
  return { ...app, alarms: () => findAlarms(joinFeatures(app.config, app.database).alarmChecks) };
}

/** A second server on loopback, whose connections seem to come from `address`. */
async function seenFrom(app, address) {
  const port = await freePort();
  const server = await listen(createApp(app), { host: '127.0.0.1', port });
  server.prependListener('connection', (socket) =>
    Object.defineProperty(socket, 'remoteAddress', { value: address }),
  );
  onTestFinished(() => server.close().closeAllConnections());
  return async (path, headers, body?) => {
    const { status } = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { 'Content-Type': 'application/json', ...headers },
      body: body && JSON.stringify(body),
    });
    return status;
  };
}

const visitor = (n) => ({ 'X-Forwarded-For': `203.0.113.${n}` });
const PROXY_ALARM = [{ kind: 'untrusted_proxy' }];

it.each(['127.0.0.1', '::1', '::ffff:127.0.0.1'])(
  'tells visitors apart behind a proxy on %s, by its own entry alone',
  async (address) => {
    const app = await start({ CONTACT_RATE_LIMIT: '1' });
    const send = await seenFrom(app, address);
    const forged = { 'X-Forwarded-For': '10.0.0.1, 203.0.113.2' };
    const statuses = [];
    for (const from of [visitor(1), visitor(2), forged]) {
      statuses.push(await send('/api/contact', from, enquiry()));
    }
    expect(statuses).toEqual([201, 201, 429]);
    expect(await app.alarms()).toEqual([]);
  },
);

it("does not let strangers' wrong passwords lock staff out behind a local proxy", async () => {
  const { stranger } = await start({}, startStaffApp);
  const logIn = (password, n) =>
    stranger.send('POST', '/session', { username: 'anna', password }, visitor(n));
  for (const n of [1, 2, 3, 4, 5]) await logIn('złe', n);
  expect((await logIn(PASSWORD, 6)).status).toBe(200);
});

it('raises an alarm for a proxy on another machine, keeps no address, and ends it', async () => {
  const app = await start({ CONTACT_RATE_LIMIT: '1' });
  const send = await seenFrom(app, '10.1.2.3');
  expect(await send('/api/contact', visitor(1), enquiry())).toBe(201);
  expect(await send('/api/contact', visitor(2), enquiry())).toBe(429);
  await expect.poll(app.alarms).toEqual(PROXY_ALARM);
  const stored = JSON.stringify(await app.database.rateLimits.find().toArray());
  expect(stored + app.logs()).not.toMatch(/10\.1\.2\.3|203\.0\.113/);

  await app.database.rateLimits.updateMany({}, { $set: { expire: new Date() } });
  expect(await app.alarms()).toEqual([]);
});

it.each([
  ['a local proxy at TRUST_PROXY=0', { TRUST_PROXY: '0' }, visitor(1)],
  ['a second proxy before the local one', {}, { 'X-Forwarded-For': '203.0.113.1, 10.1.2.3' }],
  ['a proxy that sends only X-Real-IP', {}, { 'X-Real-IP': '203.0.113.1' }],
])('raises it for %s', async (_, env, headers) => {
  const app = await start(env);
  await fetch(`${app.url}/healthz`, { headers });
  await expect.poll(app.alarms).toEqual(PROXY_ALARM);
});

it('raises it for a public address only when staff come through it', async () => {
  const app = await start({}, startStaffApp);
  const send = await seenFrom(app, '198.51.100.9');
  await send('/api/contact', { 'X-Forwarded-For': '10.0.0.1, 10.0.0.2' }, enquiry());
  await send('/api/panel/alarms', visitor(1));
  // A visitor on the local network, behind the trusted proxy.
  await app.post('/api/contact', enquiry(), { 'X-Forwarded-For': '192.168.1.5' });
  expect(await app.alarms()).toEqual([]);

  await send('/api/panel/alarms', { ...visitor(1), cookie: app.anna.cookie });
  await expect.poll(async () => (await app.anna.get('/alarms')).body.alarms).toEqual(PROXY_ALARM);
});

it('raises it under https when a staff browser comes with no forwarded address', async () => {
  const app = await start({ PUBLIC_URL: 'https://firma.example' }, startStaffApp);
  const browser = { 'Sec-Fetch-Site': 'same-origin' };
  await app.anna.get('/session');
  await app.anna.send('GET', '/session', undefined, { ...browser, ...visitor(1) });
  expect(await app.alarms()).toEqual([]);
  await app.anna.send('GET', '/session', undefined, browser);
  await expect.poll(app.alarms).toEqual(PROXY_ALARM);
});

const categories = { necessary: true, functional: false, analytics: true, marketing: false };

/** The statuses of `count` different receipts that one address sends from a site. */
async function choose(app, count, Origin, details = () => ({})) {
  const statuses = [];
  for (let n = 0; n < count; n++) {
    const choice = { categories, revision: 1, gpc: false, timestamp: new Date(), ...details(n) };
    const receipt = { id: crypto.randomUUID(), ...choice };
    statuses.push((await app.post('/api/consent', receipt, { Origin })).status);
  }
  return statuses;
}

it("takes the receipts of a carrier's visitors by default", async () => {
  const app = await start({ CONTACT_RATE_LIMIT: '' });
  expect(await choose(app, 150, app.url)).toEqual(Array(150).fill(201));
  expect(await app.alarms()).toEqual([]);
});

it('counts receipts for each site, and names the one whose receipts it refuses', async () => {
  const app = await start({ CONTACT_RATE_LIMIT: '1' });
  await addPartner(app.database, 'Izba', ['*.izba.example']);
  await addPartner(app.database, 'Sklep', ['sklep.example']);
  expect(await choose(app, 50, 'https://a.izba.example')).not.toContain(429);
  // A wildcard must not give a sender a new allowance for each made-up subdomain.
  expect(await choose(app, 1, 'https://b.izba.example')).toEqual([429]);
  expect(await choose(app, 1, 'https://sklep.example')).toEqual([201]);
  await expect.poll(app.alarms).toEqual([{ kind: 'refused_receipts', partner: 'Izba' }]);
});

it('raises an alarm when the words of a receipt find no room', async () => {
  const app = await start();
  const wording = (n) => ({ texts: { title: `Wersja ${n}` } });
  await choose(app, MAX_TEXTS_OF_ORIGIN, app.url, wording);
  await choose(app, 1, app.url, wording);
  expect(await app.alarms()).toEqual([]);
  expect(await choose(app, 1, app.url, () => wording('nowa'))).toEqual([201]);
  await expect.poll(app.alarms).toEqual([{ kind: 'unstored_wordings', partner: null }]);
});
