/** @module-tag slow */
import { expect, it, onTestFinished } from 'vitest';
import { enquiry } from '#testing/api/enquiry';
import { startTestApp } from '#testing/api/test-app';
import { clientKey } from './client-key';

async function start(env) {
  const app = await startTestApp({ CONTACT_RATE_LIMIT: '2', ...env });
  onTestFinished(() => app.stop());
  return app;
}

const sendFrom = async (app, forwarded) =>
  (await app.post('/api/contact', enquiry(), { 'X-Forwarded-For': forwarded })).status;

it('holds across processes under a burst, and offers the phone and e-mail', async () => {
  const first = await start({ CONTACT_RATE_LIMIT: '5' });
  const second = await start({ CONTACT_RATE_LIMIT: '5', MONGODB_URI: first.uri });
  const burst = Array.from({ length: 30 }, (_, n) =>
    [first, second][n % 2].post('/api/contact', enquiry()),
  );
  const refused = (await Promise.all(burst)).filter(({ status }) => status === 429);
  expect(refused).toHaveLength(25);
  expect(await first.database.messages.countDocuments()).toBe(5);
  expect(Number(refused[0].headers.get('Retry-After'))).toBeGreaterThan(500);
  const { phone, email } = first.config.company;
  const { message } = await refused[0].json();
  expect(message).toContain(phone);
  expect(message).toContain(email);

  await first.database.rateLimits.updateMany({}, { $set: { expire: new Date() } });
  expect((await second.post('/api/contact', enquiry())).status).toBe(201);
});

it('never refuses a repeat, and counts neither repeats nor invalid posts', async () => {
  const app = await start();
  const body = enquiry();
  const repeat = async () =>
    (await app.post('/api/contact', body, { 'Idempotency-Key': 'k' })).status;
  const fresh = async (changes) => (await app.post('/api/contact', enquiry(changes))).status;
  const statuses = [await repeat(), await repeat(), await repeat(), await fresh({ email: '' })];
  statuses.push(await fresh(), await fresh(), await repeat());
  expect(statuses).toEqual([201, 201, 201, 400, 201, 429, 201]);

  const typed = enquiry();
  const native = await fetch(`${app.url}/api/contact`, {
    method: 'POST',
    body: new URLSearchParams(typed),
  });
  expect([native.status, (await native.json()).result.values]).toEqual([429, typed]);
});

it('counts refused posts apart, and still takes a correct one from their sender', async () => {
  const app = await start();
  for (const path of ['/api/consent', '/api/toasts', '/api/contact']) {
    const statuses = [];
    for (let n = 0; n < 12; n++) statuses.push((await app.post(path, { email: 'nope' })).status);
    expect(statuses, path).toEqual([...Array(10).fill(400), 429, 429]);
  }

  const mistyped = enquiry({ email: 'nope' });
  const json = await app.post('/api/contact', mistyped);
  expect([json.status, Object.keys((await json.json()).errors)]).toEqual([429, ['email']]);
  const body = new URLSearchParams(mistyped);
  const native = await fetch(`${app.url}/api/contact`, { method: 'POST', body });
  expect([native.status, native.headers.get('Content-Type')]).toEqual([
    429,
    'text/plain; charset=utf-8',
  ]);
  expect(await native.text()).toContain('Nieprawidłowy format adresu email');

  expect((await app.post('/api/contact', enquiry())).status).toBe(201);
});

it('ignores forwarded headers at TRUST_PROXY=0, and logs the alarm once', async () => {
  const app = await start({ TRUST_PROXY: '0' });
  const statuses = [];
  for (const last of [1, 2, 3]) statuses.push(await sendFrom(app, `203.0.113.${last}`));
  expect(statuses).toEqual([201, 201, 429]);
  await expect.poll(() => app.logs().match(/Set TRUST_PROXY/g)).toHaveLength(1);
});

it("believes only the proxy's own entry, and keeps no address", async () => {
  const app = await start({ TRUST_PROXY: '1' });
  const statuses = [];
  for (const last of [1, 2, 3])
    statuses.push(await sendFrom(app, `198.51.100.${last}, 203.0.113.7`));
  statuses.push(await sendFrom(app, '203.0.113.8'));
  expect(statuses).toEqual([201, 201, 429, 201]);
  const kept = [
    await app.database.rateLimits.find().toArray(),
    await app.database.messages.find().toArray(),
  ];
  expect(JSON.stringify(kept) + app.logs()).not.toContain('203.0.113');
});

it('counts messages, receipts and toasts apart', async () => {
  const app = await start({ CONTACT_RATE_LIMIT: '1' });
  const categories = { necessary: true, functional: false, analytics: false, marketing: false };
  const receipt = { id: 'receipt-1', categories, revision: 1, gpc: false, timestamp: new Date() };
  for (const [path, body] of [
    ['/api/toasts', { variant: 'default' }],
    ['/api/consent', receipt],
  ]) {
    const responses = await Promise.all(Array.from({ length: 52 }, () => app.post(path, body)));
    expect(responses.filter(({ status }) => status === 429)).toHaveLength(2);
  }
  expect((await app.post('/api/contact', enquiry())).status).toBe(201);
});

it.each([
  ['2001:db8:1:2::1', '2001:DB8:1:2:ffff::9', true],
  ['2001:db8:1:2::1', '[2001:db8:1:2::7]:4711', true],
  ['2001:db8:1:2::1', '2001:db8:1:3::1', false],
  ['::ffff:203.0.113.7', '203.0.113.7:4711', true],
  ['::ffff:203.0.113.7', '::ffff:203.0.113.8', false],
])('takes %s and %s for one client: %s', (one, other, same) => {
  expect(clientKey({ ip: one }) === clientKey({ ip: other })).toBe(same);
});
