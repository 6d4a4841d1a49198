import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { fromPartner, hoursAgo, startStaffApp } from '#testing/api/staff-app';

let app;

beforeAll(async () => void (app = await startStaffApp()));
afterEach(async () => {
  vi.useRealTimers();
  for (const name of ['messages', 'figureCheckpoints']) await app.database[name].deleteMany({});
});
afterAll(() => app.stop());

test('an empty period has its weeks and nothing else', async () => {
  const { body } = await app.anna.get('/overview');
  expect(body).toMatchObject({
    total: 0,
    answers: { onTime: 0, due: 0 },
    sources: [],
    consent: [],
  });
  expect(body.weeks.map(({ count }) => count)).toEqual(Array(12).fill(0));
  expect((await app.anna.get('/overview?weeks=1000')).status).toBe(400);
});

test('counts by Warsaw week, service and source, and the answers given in time', async () => {
  // A Wednesday, ten days after the clocks went forward.
  vi.setSystemTime('2020-04-08T12:00Z');
  const expiresAt = new Date('2999-01-01');
  const add = (createdAt, { answeredAt, ...fields } = {}) =>
    app.addMessage({
      createdAt: new Date(createdAt),
      answeredAt: answeredAt && new Date(answeredAt),
      expiresAt,
      ...fields,
    });
  await add('2020-03-15T22:59Z');
  await add('2020-03-15T23:00Z', { answeredAt: '2020-03-16T23:00Z', contact: { service: 'rodo' } });
  await add('2020-03-29T21:59Z', { answeredAt: '2020-03-30T22:00Z', ...fromPartner('A') });
  await add('2020-04-05T22:00Z');
  await add('2020-04-08T10:00Z');
  await add('2020-04-08T10:00Z', { status: 'spam' });

  const receipt = (_id, origin, [functional, analytics, marketing], day = '2020-04-01') => ({
    _id,
    origin,
    categories: { necessary: true, functional, analytics, marketing },
    createdAt: new Date(day),
  });
  await app.database.consentReceipts.insertMany([
    receipt('1', 'https://a.example', [true, true, true]),
    receipt('2', 'https://a.example', [false, false, false]),
    receipt('3', 'https://a.example', [true, false, false]),
    receipt('4', 'https://b.example', [true, true, true], '2020-03-01'),
  ]);

  expect((await app.anna.get('/overview?weeks=4')).body).toMatchObject({
    total: 4,
    weeks: [
      { start: '2020-03-16', count: 1 },
      { start: '2020-03-23', count: 1 },
      { start: '2020-03-30', count: 0 },
      { start: '2020-04-06', count: 2 },
    ],
    services: [
      { service: null, count: 3 },
      { service: 'rodo', count: 1 },
    ],
    sources: [
      { partner: null, count: 3 },
      { partner: 'A', count: 1 },
    ],
    answers: { onTime: 1, due: 3 },
    consent: [
      {
        origin: 'https://a.example',
        total: 3,
        acceptedAll: 1,
        rejectedAll: 1,
        functional: 2,
        analytics: 1,
        marketing: 1,
      },
    ],
  });
});

test('a message closed without an answer is late at once', async () => {
  const id = await app.addMessage({ createdAt: hoursAgo(1) });
  const answers = async () => (await app.anna.get('/overview')).body.answers;
  expect(await answers()).toEqual({ onTime: 0, due: 0 });
  await app.anna.put(`/messages/${id}/status`, { from: 'new', to: 'done' });
  expect(await answers()).toEqual({ onTime: 0, due: 1 });
});

test('a message that waits becomes late with no write at all', async () => {
  await app.addMessage({ createdAt: hoursAgo(23) });
  expect((await app.anna.get('/overview')).body.answers.due).toBe(0);
  vi.setSystemTime(hoursAgo(-2));
  expect((await app.anna.get('/overview')).body.answers.due).toBe(1);
});

test('shows the outcomes that each service, partner and campaign brought', async () => {
  const add = (outcome, service, tags) =>
    app.addMessage({
      ...(outcome && { status: 'done', outcome }),
      contact: { service },
      source: { ...fromPartner(null).source, ...tags },
    });
  await add('won', 'nis2', { partner: 'Izba', campaign: '$wiosna', utm_campaign: 'inna' });
  await add('lost', 'nis2', { utm_campaign: '$wiosna' });
  await add('offer_sent', 'rodo', { partner: 'Izba', campaign: '__proto__' });
  await add(undefined, 'nis2', {});

  const outcomes = (counts) => ({ offer_sent: 0, won: 0, lost: 0, not_a_lead: 0, ...counts });
  const { services, sources, campaigns } = (await app.anna.get('/overview')).body;
  expect(services).toEqual([
    { service: 'nis2', count: 3, outcomes: outcomes({ won: 1, lost: 1 }) },
    { service: 'rodo', count: 1, outcomes: outcomes({ offer_sent: 1 }) },
  ]);
  expect(sources).toEqual([
    { partner: null, count: 2, outcomes: outcomes({ lost: 1 }) },
    { partner: 'Izba', count: 2, outcomes: outcomes({ won: 1, offer_sent: 1 }) },
  ]);
  expect(campaigns).toEqual([
    { campaign: '$wiosna', count: 2, outcomes: outcomes({ won: 1, lost: 1 }) },
    { campaign: '__proto__', count: 1, outcomes: outcomes({ offer_sent: 1 }) },
  ]);
});

test('a campaign tag that holds an address is not shown', async () => {
  const source = { ...fromPartner(null).source, utm_campaign: 'list-ewa@klient.example' };
  await app.addMessage({ source });
  expect((await app.anna.get('/overview')).body).toMatchObject({ total: 1, campaigns: [] });
});
