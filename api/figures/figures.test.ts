import fc from 'fast-check';
import { Collection } from 'mongodb';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { startStaffApp, storedMessage } from '#testing/api/staff-app';
import { OUTCOMES } from '#contract/outcomes';
import { confirmShortening } from '../enquiries/handled-days';
import { erasePerson } from '../enquiries/person';
import { DAY, fromNow, HOUR, warsawDay } from '#platform/time';
import { mondayOf } from '#platform/warsaw-days';
import { catchUp } from './catch-up';
import { countDays } from './days';
import { ENQUIRY_SOURCE } from './enquiry-figures';

let app;

const empty = () =>
  Promise.all(
    ['messages', 'consentReceipts', 'figureDays', 'figureCheckpoints'].map((name) =>
      app.database[name].deleteMany({}),
    ),
  );
/** What the next midnight does. */
const passNight = () =>
  app.database.figureCheckpoints.updateMany({}, { $set: { edition: 'yesterday' } });

beforeAll(async () => void (app = await startStaffApp()));
beforeEach(empty);
afterAll(() => app.stop());

const overview = async () => (await app.anna.get('/overview?weeks=4')).body;
const daysAgo = (days) => fromNow(-days * DAY);
const addOld = (days, fields = {}) => app.addMessage({ createdAt: daysAgo(days), ...fields });

function groups(documents, keyOf) {
  const keys = [...new Set(documents.map(keyOf))];
  return keys
    .map((key) => [key, documents.filter((document) => keyOf(document) === key)])
    .sort(([a, as], [b, bs]) => bs.length - as.length || ((a ?? '') < (b ?? '') ? -1 : 1));
}

/** The overview as reading every document gives it. */
async function naiveOverview(mondays) {
  const read = async (collection) =>
    (await collection.find().toArray()).filter((d) => warsawDay(d.createdAt) >= mondays[0]);
  const messages = (await read(app.database.messages)).filter(({ status }) => status !== 'spam');
  const count = (documents, passes) => documents.filter(passes).length;
  const work = (name, keyOf) =>
    groups(messages, keyOf).map(([key, group]) => ({
      [name]: key,
      count: group.length,
      outcomes: Object.fromEntries(OUTCOMES.map((o) => [o, count(group, (m) => m.outcome === o)])),
    }));
  const deadline = ({ createdAt }) => +createdAt + DAY;
  const granted = ({ categories }) => count(Object.values(categories), Boolean) - 1;
  const choices = (group) => ({
    total: group.length,
    acceptedAll: count(group, (r) => granted(r) === 3),
    rejectedAll: count(group, (r) => granted(r) === 0 && !r.services?.length),
    functional: count(group, (r) => r.categories.functional),
    analytics: count(group, (r) => r.categories.analytics),
    marketing: count(group, (r) => r.categories.marketing),
  });
  const versions = (receipts) =>
    groups(receipts, (r) => 10 * (r.banner?.version ?? 0) + r.revision)
      .sort(([one], [other]) => other - one)
      .map(([, group]) => ({
        version: group[0].banner?.version ?? null,
        revision: group[0].revision,
        ...choices(group),
      }));
  return {
    total: messages.length,
    weeks: mondays.map((start) => ({
      start,
      count: count(messages, (m) => mondayOf(warsawDay(m.createdAt)) === start),
    })),
    services: work('service', (m) => m.service),
    sources: work('partner', (m) => m.source.partner),
    campaigns: work('campaign', (m) => m.source.campaign ?? m.source.utm_campaign).filter(
      ({ campaign }) => campaign,
    ),
    answers: {
      onTime: count(messages, (m) => m.answeredAt <= deadline(m)),
      due: count(messages, (m) => m.answeredAt || m.status === 'done' || deadline(m) < Date.now()),
    },
    consent: groups(await read(app.database.consentReceipts), (r) => r.origin).map(
      ([origin, group]) => ({ origin, ...choices(group), versions: versions(group) }),
    ),
  };
}

async function pick(collection, index) {
  const all = await collection.find().toArray();
  return all[index % all.length] ?? { _id: 'none', email: 'nikt@example.com', status: 'new' };
}

const STEPS = {
  message: ({ hours, service, partner, campaign, utm_campaign, index }) =>
    app.addMessage({
      createdAt: fromNow(-hours * HOUR),
      contact: { service, email: `osoba${index % 5}@example.com` },
      source: { origin: app.url, page: '/', partner, campaign, utm_campaign },
    }),
  receipt: ({ hours, index }) =>
    app.database.consentReceipts.insertOne({
      origin: `https://site${index % 3}.example`,
      revision: index % 2,
      ...(index % 4 > 1 && {
        banner: { version: 1 + (index % 5 > 2) },
        services: index % 7 > 2 ? ['youtube'] : [],
      }),
      categories: {
        necessary: true,
        functional: index > 30,
        analytics: index > 50,
        marketing: index > 70,
      },
      createdAt: fromNow(-hours * HOUR),
    }),
  async status({ index, status }) {
    const message = await pick(app.database.messages, index);
    await app.anna.put(`/messages/${message._id}/status`, { from: message.status, to: status });
  },
  async answer({ index }) {
    const { _id, answeredAt } = await pick(app.database.messages, index);
    await app.anna.put(`/messages/${_id}/answered`, { answered: !answeredAt });
  },
  async outcome({ index, outcome }) {
    const { _id } = await pick(app.database.messages, index);
    const update = { $set: { status: 'done', outcome }, $currentDate: { changedAt: true } };
    await app.database.messages.updateOne({ _id }, update);
  },
  erase: async ({ index }) =>
    erasePerson(app, (await pick(app.database.messages, index)).email, 'a'),
  async replace(values) {
    // Leaves every day with as many messages as before.
    const { _id, createdAt } = await pick(app.database.messages, values.index);
    if (!createdAt) return;
    await app.database.messages.deleteOne({ _id });
    await app.addMessage({ createdAt, contact: { service: values.service } });
  },
  async dropReceipt({ index }) {
    const { _id } = await pick(app.database.consentReceipts, index);
    await app.database.consentReceipts.deleteOne({ _id });
  },
  loseCheckpoint: () => app.database.figureCheckpoints.deleteMany({}),
  loseDays: () => app.database.figureDays.deleteMany({}),
  otherProcesses: () => Promise.all([1, 2, 3].map(() => catchUp(app.database, ENQUIRY_SOURCE))),
};

/** Nothing in the product does these, so they show only in the nightly count. */
const isUnannounced = ({ name, hours }) =>
  ['replace', 'dropReceipt', 'loseDays'].includes(name) ||
  (['message', 'receipt'].includes(name) && hours > 0);

test(
  'after any edits, the figures are what reading everything gives',
  { timeout: 120_000 },
  async () => {
    const step = fc.record({
      name: fc.constantFrom('message', 'message', 'message', 'receipt', ...Object.keys(STEPS)),
      index: fc.nat(100),
      hours: fc.constantFrom(0, 5, 20, 30, 31, 100, 400, 900),
      service: fc.constantFrom(null, 'nis2', 'rodo'),
      partner: fc.constantFrom(null, 'Izba', '$status'),
      campaign: fc.constantFrom(null, 'wiosna'),
      utm_campaign: fc.constantFrom(undefined, 'wiosna', 'a.b'),
      status: fc.constantFrom('new', 'in_progress', 'done', 'spam'),
      outcome: fc.constantFrom(...OUTCOMES),
    });
    const rounds = fc.array(fc.array(step, { minLength: 1, maxLength: 4 }), { minLength: 10 });
    const agrees = async (rounds) => {
      await empty();
      for (const steps of rounds) {
        for (const values of steps) await STEPS[values.name](values);
        if (steps.some(isUnannounced)) await passNight();
        const shown = await overview();
        expect(shown).toEqual(await naiveOverview(shown.weeks.map(({ start }) => start)));
      }
    };
    await fc.assert(fc.asyncProperty(rounds, agrees), {
      seed: 13,
      numRuns: 6,
      endOnFailure: true,
    });
  },
);

/** The days that a reading of the overview counts again. */
async function recountedDays() {
  await app.database.figureDays.updateMany({}, { $set: { untouched: true } });
  await overview();
  const days = await app.database.figureDays.distinct('day', { untouched: { $exists: false } });
  return days.sort();
}

test('only the days that have changed are counted again', async () => {
  const [edited] = [await addOld(3), await addOld(5)];
  await overview();
  expect(await recountedDays()).toEqual([]);

  await app.addMessage();
  await app.anna.put(`/messages/${edited}/answered`, { answered: true });
  expect(await recountedDays()).toEqual([3, 0].map((days) => warsawDay(daysAgo(days))));
  await passNight();
  expect(await recountedDays()).toHaveLength(3);
});

test('the figures do not outlive a message, and keep nothing of its campaign', async () => {
  const source = { origin: app.url, partner: null, page: '/', campaign: 'dla-jana-testowego' };
  const expired = await addOld(3, { source, expiresAt: daysAgo(1) });
  await addOld(3);
  await overview();
  // As the TTL index does, whenever it comes round.
  await app.database.messages.deleteOne({ _id: expired });

  expect(await overview()).toMatchObject({ total: 1, campaigns: [] });
  expect(JSON.stringify(await app.database.figureDays.find().toArray())).not.toContain('jana');
});

test('an erasure takes its campaign out of the stored figures at once', async () => {
  const source = { origin: app.url, partner: null, page: '/', campaign: 'dla-ewy' };
  await addOld(3, { source, contact: { email: 'ewa@example.com' } });
  await addOld(3);
  await overview();
  await erasePerson(app, 'ewa@example.com', 'anna');
  expect(JSON.stringify(await app.database.figureDays.find().toArray())).not.toContain('dla-ewy');
});

const UNTOUCHED = 50;

async function countUntouchedDay() {
  const old = () => storedMessage(app.config, { createdAt: daysAgo(10) });
  await app.database.messages.insertMany(Array.from({ length: UNTOUCHED }, old));
  await overview();
}

/** The most index entries that one query on messages reads for the overview. */
async function widestRead() {
  const { db, messages } = app.database;
  const ts = { $gte: new Date() };
  await db.setProfilingLevel('all');
  await overview();
  await db.setProfilingLevel('off');
  const queries = db.collection('system.profile').find({ ns: messages.namespace, ts });
  return Math.max(...(await queries.toArray()).map(({ keysExamined = 0 }) => keysExamined));
}

test('after an erasure, the other days are not read', async () => {
  await addOld(3, { contact: { email: 'ewa@example.com' } });
  await countUntouchedDay();
  await erasePerson(app, 'ewa@example.com', 'anna');
  expect(await widestRead()).toBeLessThan(UNTOUCHED);
  expect((await overview()).total).toBe(UNTOUCHED);
});

test('a slow count does not overwrite one that began after it', async () => {
  const id = await addOld(3);
  await overview();
  await app.database.figureDays.updateMany({}, { $set: { countedAt: fromNow(50_000) } });
  const day = warsawDay(daysAgo(3));
  await app.database.messages.deleteOne({ _id: id });
  await countDays(app.database, ENQUIRY_SOURCE, [day]);
  await addOld(3, { status: 'spam' });
  await countDays(app.database, ENQUIRY_SOURCE, [day]);

  const { figures } = await app.database.figureDays.findOne({ source: 'contact_messages', day });
  expect(figures.answers).toMatchObject([{ count: 1 }]);
});

test('a day that was counted by a clock running ahead is counted again', async () => {
  await app.addMessage();
  await overview();
  await app.database.figureDays.updateMany({}, { $set: { countedAt: fromNow(365 * DAY) } });
  await app.addMessage();
  expect((await overview()).total).toBe(2);
});

test('an erasure that breaks off has still left the figures', async () => {
  await addOld(3, { contact: { email: 'ewa@example.com' } });
  await overview();
  const broken = { ...app, forgetRecipient: () => Promise.reject(new Error('broke off')) };
  await expect(erasePerson(broken, 'ewa@example.com', 'anna')).rejects.toThrow('broke off');
  expect((await overview()).total).toBe(0);
});

test('a message that a shorter retention deletes leaves the figures', async () => {
  await addOld(9, { status: 'done', doneAt: daysAgo(8) });
  await overview();
  const shorter = { ...app, config: { ...app.config, retentionHandledDays: 5 } };
  await confirmShortening(shorter, { toDays: 5, affected: 1 }, 'anna');
  await app.database.messages.deleteMany({ expiresAt: { $lte: new Date() } });
  expect((await overview()).total).toBe(0);
});

test('readers who come together count each day once', async () => {
  await Promise.all([3, 4, 5].map((days) => addOld(days)));
  const stored = vi.spyOn(Collection.prototype, 'replaceOne');
  onTestFinished(() => stored.mockRestore());
  await Promise.all([1, 2, 3, 4].map(() => catchUp(app.database, ENQUIRY_SOURCE)));
  expect(stored.mock.calls.filter(([, { day }]) => day)).toHaveLength(3);
});
