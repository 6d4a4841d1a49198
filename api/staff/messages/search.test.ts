/** @module-tag slow */
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { corpus } from '#testing/api/corpus';
import { allIds, startStaffApp } from '#testing/api/staff-app';
import { SCHEMA } from '../../app/database';
import { addSearchTerms } from '../../enquiries/search/add-search-terms';
import { migrate } from '#platform/db/migrations';

describe('as people type', () => {
  let app;
  beforeAll(async () => {
    app = await startStaffApp();
    for (const [_id, contact] of Object.entries({
      lodz: { email: 'Jan.Kowalski@Example.com', message: 'Oddział w mieście Łódź, audyt C-UAS.' },
      zolw: { firstName: 'Żaneta', email: 'r&d@żółw.example', company: 'Bielsko-Biała S.A.' },
      nowak: { email: 'jan.nowak@example.com', message: 'Audytu potrzebuje Kowalski. Привет' },
    })) {
      await app.addMessage({ _id, contact });
    }
  });
  afterAll(() => app.stop());

  test.each([
    ['lodz', 'lodz'],
    ['  ŁÓDŹ ', 'lodz'],
    ['Łódź'.normalize('NFD'), 'lodz'],
    ['łód', 'lodz'],
    ['odz', ''],
    ['audyt', 'lodz nowak'],
    ['audyt w lodz', 'lodz'],
    ['c-uas', 'lodz'],
    ['zaneta bielsko-biala', 'zolw'],
    ['при', 'nowak'],
    ['jan.', 'lodz nowak'],
    ['jan.k', 'lodz'],
    ['JAN.KOWALSKI@ex', 'lodz'],
    ['<jan.nowak@example.com>,', 'nowak'],
    ['mailto:jan.nowak@example.com', 'nowak'],
    ['r&d', 'zolw'],
    ['r&d@xn--w-uga1v8h.example', 'zolw'],
    ['ż', 'zolw'],
    ['.*', ''],
    ['$ne \\ ( \0 \ud800', ''],
  ])('%j finds %j', async (text, ids) => {
    expect((await allIds(app.anna, { text })).sort().join(' ')).toBe(ids);
  });
});

describe('by a domain, a note or a number', () => {
  let app;
  beforeAll(async () => {
    app = await startStaffApp();
    for (const [_id, contact] of Object.entries({
      dashes: { email: 'ewa@poczta.urząd-gminy.example', message: 'Telefon: 601-222-333.' },
      joined: { email: 'adam@huta.example', message: 'Proszę dzwonić pod 601222333' },
      prefixed: { message: 'tel. +48601222333, piszę w imieniu www.huta.example' },
      spaced: { message: 'Dwa numery: (+48) 601 222 333 602 444 555, biuro (22) 123 45 67' },
      years: { message: 'Audyty z lat 2025 i 2024, NIP 123-456-32-18' },
    })) {
      await app.addMessage({ _id, contact });
    }
    const text = 'Oddzwonić do księgowej: 700 800 900, kadry@spolka.example';
    await app.anna.post('/messages/years/notes', { id: 'note-0001', text });
  });
  afterAll(() => app.stop());

  const ALL_FOUR = 'dashes joined prefixed spaced';

  test.each([
    ['huta.example', 'joined prefixed'],
    ['@huta.example', 'joined prefixed'],
    ['https://www.huta.example/', 'joined prefixed'],
    ['huta', 'joined prefixed'],
    ['urzad-gminy.example', 'dashes'],
    ['@poczta.urząd-gminy.example', 'dashes'],
    ['ksiegowej', 'years'],
    ['audyty oddzwonic', 'years'],
    ['700800900', 'years'],
    ['kadry@spolka.example', 'years'],
    ['601222333', ALL_FOUR],
    ['601-222-333', ALL_FOUR],
    ['601 222 333', ALL_FOUR],
    ['+48 601 222 333', ALL_FOUR],
    ['0048601222333', ALL_FOUR],
    ['48601222333', ALL_FOUR],
    ['601 222', ALL_FOUR],
    ['telefon 601 222 333', 'dashes'],
    ['602444555', 'spaced'],
    ['+48221234567', 'spaced'],
    ['601 222 334', ''],
    ['1234563218', 'years'],
    ['2024 2025', 'years'],
  ])('%j finds %j', async (text, ids) => {
    expect((await allIds(app.anna, { text })).sort().join(' ')).toBe(ids);
  });

  test('the migration gives older messages the same terms, however often it runs', async () => {
    const { messages } = app.database;
    const readTerms = async () =>
      (await messages.find().toArray()).map(({ searchTerms }) => searchTerms.toSorted());
    const expected = await readTerms();
    await messages.updateMany({}, { $push: { searchTerms: { $each: [], $slice: 3 } } });
    await addSearchTerms(app.database);
    await addSearchTerms(app.database);
    expect(await readTerms()).toEqual(expected);
  });
});

describe('in a message of the greatest length', () => {
  const filler = Array.from({ length: 400 }, (_, n) => `w${n}.example ${500_000_000 + n},`);
  const ending = 'Brzęczyszczykiewicz, tel. 601 222 333, grzegorz@powiat.example';
  const message = `${filler.join(' ').slice(0, 9900)} ${ending}`;
  const twelveWords = Array.from({ length: 12 }, (_, n) => `w${n}`).join(' ');
  let app;
  beforeAll(async () => {
    app = await startStaffApp();
    await app.addMessage({ _id: 'long', contact: { message } });
    const alike = `${twelveWords} powiat.example, 601222333, grzegorz@powiat.example`;
    await app.addMessage({ _id: 'short', contact: { message: alike } });
  });
  afterAll(() => app.stop());

  test.each([
    ['brzeczyszczykiewicz', 'long'],
    ['601222333', 'long short'],
    ['powiat.example', 'long short'],
    ['grzegorz@powiat.example', 'long short'],
    [`${twelveWords} w13`, 'long'],
  ])('%j finds %j', async (text, ids) => {
    expect((await allIds(app.anna, { text })).sort().join(' ')).toBe(ids);
  });

  test('the last word is found after an upgrade from format 3', async () => {
    const { messages, meta } = app.database;
    await messages.updateMany({}, { $push: { searchTerms: { $each: [], $slice: 200 } } });
    await meta.updateOne({ _id: 'format' }, { $set: { version: 3 } });
    await migrate(app.database, SCHEMA.migrations);
    expect(await allIds(app.anna, { text: 'brzeczyszczykiewicz' })).toEqual(['long']);
  });
});

describe('in a large inbox', () => {
  let app;
  let messages;
  beforeAll(async () => {
    app = await startStaffApp();
    messages = [...corpus(4000, app.config)].reverse();
    await app.database.messages.insertMany(messages);
  });
  afterAll(() => app.stop());

  test('a search gives exactly what reading every message would', async () => {
    const prefix = fc.oneof(
      fc.constantFrom('audyt', 'lodz', 'szpital', 'dronow', 'anna.', 'parzysta', 'brak'),
      fc
        .tuple(fc.nat(3999), fc.integer({ min: 1, max: 20 }), fc.integer({ min: 2, max: 7 }))
        .map(([index, term, length]) => messages[index].searchTerms[term].slice(0, length)),
    );
    const filters = fc.record(
      { status: fc.constantFrom('done', 'new'), service: fc.constant('nis2') },
      { requiredKeys: [] },
    );
    const agrees = async (prefixes, filter, start) => {
      const { createdAt, _id } = messages[start];
      const request = { ...filter, text: prefixes.join(' '), cursor: `${+createdAt}.${_id}` };
      const expected = messages
        .slice(start + 1)
        .filter((message) => Object.entries(filter).every(([key, value]) => message[key] === value))
        .filter(({ searchTerms }) =>
          prefixes.every((p) => searchTerms.some((t) => t.startsWith(p))),
        );
      const { body } = await app.anna.post('/messages/search', request);
      expect(body.messages.map(({ id }) => id)).toEqual(expected.slice(0, 25).map((m) => m._id));
      expect(body.nextCursor !== null).toBe(expected.length > 25);
    };
    const prefixes = fc.array(prefix, { minLength: 1, maxLength: 2 });
    await fc.assert(fc.asyncProperty(prefixes, filters, fc.nat(1500), agrees), {
      seed: 6,
      numRuns: 150,
    });
  });

  /** Runs `act`, then has MongoDB explain each read that it made. */
  async function plansOf(act) {
    const { db } = app.database;
    await db.command({ profile: 2 });
    await act();
    await db.command({ profile: 0 });
    const profile = db.collection('system.profile');
    const reads = await profile
      .find({
        $or: [{ 'command.find': { $exists: true } }, { 'command.aggregate': { $exists: true } }],
      })
      .toArray();
    await profile.drop();
    return Promise.all(
      reads.map(async ({ command: { lsid, $db, ...command }, keysExamined, docsExamined }) => {
        const explained = await db.command({ explain: command, verbosity: 'queryPlanner' });
        const { winningPlan } = explained.queryPlanner ?? explained.stages[0].$cursor.queryPlanner;
        const collection = command.find ?? command.aggregate;
        return { collection, plan: JSON.stringify(winningPlan), keysExamined, docsExamined };
      }),
    );
  }

  const onMessages = (plans) => plans.filter(({ collection }) => collection === 'contact_messages');

  test('every combination of filters is read from an index, already in order', async () => {
    const dimensions = {
      status: ['inbox', 'overdue', 'mine', 'new', 'spam'],
      service: ['nis2', 'none'],
      source: ['site', 'partner:Mały'],
      from: ['2020-01-01'],
      cursor: [`${+messages[2000].createdAt}.a`],
    };
    let filters = [{}];
    for (const [name, values] of Object.entries(dimensions)) {
      filters = filters.flatMap((filter) => [
        filter,
        ...values.map((v) => ({ ...filter, [name]: v })),
      ]);
    }
    for (const filter of filters) {
      const query = `/messages?${new URLSearchParams(filter)}`;
      const [{ plan, docsExamined }] = onMessages(await plansOf(() => app.anna.get(query)));
      expect(plan, query).toContain('IXSCAN');
      expect(plan, query).not.toMatch(/COLLSCAN|"SORT"/);
      expect(docsExamined, query).toBeLessThan(200);
    }
  });

  test.each(['audyt', 'lodz', 'dronow', 'ka', 'anna.ka', 'brak', 'audyt dronow', 'dronow audyt'])(
    'a search for %j reads a small part of the inbox',
    async (text) => {
      const plans = onMessages(await plansOf(() => app.anna.post('/messages/search', { text })));
      expect(plans.map(({ plan }) => plan).join()).not.toContain('COLLSCAN');
      const read = plans.reduce((sum, { docsExamined }) => sum + docsExamined, 0);
      expect(read).toBeGreaterThan(0);
      expect(read).toBeLessThan(900);
    },
  );

  test('of words too common to count, the least common leads the search', async () => {
    const text = 'audyt parzysta nieparzysta';
    const plans = onMessages(await plansOf(() => app.anna.post('/messages/search', { text })));
    expect(plans.at(-1).plan).toMatch(/"indexBounds":\{"searchTerms":\["\[\\"(nie)?parzysta/);
  });

  test('no other screen scans a collection that grows', async () => {
    await app.anna.post('/partners/add-origin', { name: 'Mały', origin: 'maly.example' });
    // The first reading counts every day.
    await app.anna.get('/overview');
    const plans = await plansOf(async () => {
      for (const path of [
        '/messages/counts',
        '/partners',
        '/sources',
        '/overview',
        '/audit',
        '/audit?kind=all',
      ]) {
        await app.anna.get(path);
      }
      await app.anna.post('/person/find', { email: messages[0].email });
      await app.anna.post('/messages/export', { status: 'new', text: 'lodz' });
      await app.anna.post('/receipts/export', { origin: app.url });
    });
    expect(new Set(plans.map(({ collection }) => collection)).size).toBeGreaterThan(6);
    // The overview looks at the last record of a collection, which is a scan of one document.
    const scans = plans.filter(({ plan }) => plan.includes('COLLSCAN'));
    expect(scans.filter(({ plan }) => !/LIMIT.*"backward"/.test(plan))).toEqual([]);
  });
});
