import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import renderer from '#shell/server/renderer';
import { siteFromSources, wordsIn } from '#testing/api/rendered-site';
import { asChanges } from '#testing/api/site-content';
import { startStaffApp } from '#testing/api/staff-app';
import { typeset } from '#shell/shared/typeset';
import { warsawDay } from '#platform/time';

const TITLE = 'pl:home.hero.title';
const POLICY = 'pl:privacy.sections.changes.blocks.updatePolicy';
const LEGAL_PATHS = ['/polityka-prywatnosci', '/warunki-korzystania', '/rodo-cookies'];

const pages = { ...renderer };
let app, anna, marta;
beforeAll(async () => {
  app = await startStaffApp({}, (features) => siteFromSources(features, pages));
  [anna, marta] = [app.anna, await app.addStaff('marta', { role: 'marketing' })];
});
afterAll(() => app.stop());
beforeEach(async () => {
  await Promise.all([
    app.database.contentVersions.deleteMany(),
    app.database.contentDraft.deleteMany(),
  ]);
  await app.content.refresh();
});

const type = (client, typed) => client.put('/content/draft', { changes: asChanges(typed) });
const view = async () => (await anna.get('/content')).body;
const read = async (path) => wordsIn(await (await fetch(app.url + path)).text());

async function publish(client, typed = {}) {
  const { body } = await type(client, typed);
  return client.post('/content/publish', { revision: body.draft.revision });
}

async function datedToday() {
  const today = `aktualizacja: ${typeset(warsawDay(new Date())).replaceAll('\u00a0', ' ')}`;
  const texts = await Promise.all(LEGAL_PATHS.map(read));
  return LEGAL_PATHS.filter((_, index) => texts[index].includes(today));
}

it('shows a draft in the preview alone, and on the site once it is published', async () => {
  await type(marta, { [TITLE]: 'Nowy tytuł' });
  expect(await read('/')).not.toContain('Nowy tytuł');
  const changes = asChanges({ 'pl:home.hero.label': 'Jeszcze piszę' });
  expect((await marta.post('/content/preview', { path: '/', changes })).body.body).toMatch(
    /Jeszcze piszę.*Nowy tytuł/,
  );

  expect((await publish(marta)).body.draft.changes).toEqual({});
  expect(await read('/')).toContain('Nowy tytuł');
  expect(await datedToday()).toEqual([]);
  expect(await app.database.auditLog.findOne({ action: 'publish_content' })).toMatchObject({
    actor: 'marta',
    count: 1,
  });
});

it('keeps the changes of many editors at once, and tells the second of two on one text', async () => {
  const slots = ['home', 'nis2', 'rodo', 'about', 'contact', 'audits'].map(
    (page) => `pl:${page}.hero.title`,
  );
  await Promise.all(slots.map((slot, index) => type(index % 2 ? anna : marta, { [slot]: slot })));
  expect(Object.keys((await view()).draft.changes).sort()).toEqual(slots.toSorted());

  const late = await anna.put('/content/draft', {
    changes: [{ slot: TITLE, value: 'Anny', seen: null }],
  });
  expect(late.body.conflicts).toEqual([TITLE]);
  expect((await view()).draft.changes[TITLE]).toMatchObject({
    by: 'marta',
    edit: { value: TITLE },
  });
});

it('publishes and discards only a draft that was seen, and makes one version of two clicks', async () => {
  const { revision } = (await type(anna, { [TITLE]: 'Anny' })).body.draft;
  await type(marta, { 'pl:home.hero.label': 'Marty' });
  expect((await anna.post('/content/publish', { revision })).status).toBe(409);
  expect((await anna.post('/content/discard', { revision, slots: [TITLE] })).status).toBe(409);
  await Promise.all([1, 2].map(() => anna.post('/content/publish', { revision: revision + 1 })));
  expect(await app.database.contentVersions.countDocuments()).toBe(1);
});

it('keeps a faulty text in the draft, and refuses it by its field', async () => {
  const { status, body } = await publish(anna, {
    [TITLE]: '',
    'en:home.hero.lead': '[a](/nie-ma)',
  });
  expect([status, Object.keys(body.errors)]).toEqual([400, [TITLE, 'en:home.hero.lead']]);
  expect(Object.keys((await view()).draft.changes)).toHaveLength(2);
  expect((await view()).version).toBe('shipped');
});

it('publishes nothing with which some page would not render', async () => {
  using broken = vi.spyOn(pages, 'renderPage');
  broken.mockImplementation((request) => {
    if (request.path === '/en/services/training') throw new Error('Broken');
    return renderer.renderPage(request);
  });
  expect((await publish(anna, { [TITLE]: 'Nowy' })).status).toBe(500);
  expect((await view()).version).toBe('shipped');
});

it.each([
  [{ slot: 'pl:$where', value: 'a' }],
  [{ slot: '__proto__', value: 'a' }],
  [{ slot: TITLE, value: { $gt: '' } }],
  [{ slot: TITLE, value: 'a'.repeat(10_001) }],
  [{ slot: 'state:home.audits', value: 'maybe' }],
])('refuses a malformed change, %#', async (change) => {
  expect((await anna.put('/content/draft', { changes: [change] })).status).toBe(400);
});

it.each([
  [POLICY, 'Inaczej.'],
  ['pl:clauses.noProfiling', 'Profilujemy.'],
  ['state:terms.sections.liability', 'hidden'],
  ['state:terms.sections.new-a1', 'shown'],
  ['value:hosting.mail', 'eea'],
  ['value:gdpr.breachHours', '96'],
  ['pl:glossary.abbreviations.eea.meaning', 'Cały świat'],
])('keeps marketing from %s', async (slot, value) => {
  expect((await type(marta, { [slot]: value })).status).toBe(403);
});

it("leaves an admin's legal draft, even a faulty one, alone when marketing publishes", async () => {
  await type(anna, { [POLICY]: 'Szkic prawnika.', 'pl:terms.hero.title': '' });
  const { body } = await publish(marta, { [TITLE]: 'Marty' });
  expect(Object.keys(body.published)).toEqual([TITLE]);
  expect(Object.keys(body.draft.changes)).toHaveLength(2);
  expect(
    (await marta.post('/content/discard', { revision: body.draft.revision, slots: [POLICY] }))
      .status,
  ).toBe(403);
});

it.each([
  [{ [POLICY]: 'Inaczej.' }, ['/polityka-prywatnosci']],
  [{ 'value:legal.complaintDays': '21' }, ['/warunki-korzystania']],
  [{ 'en:clauses.noProfiling': 'No.' }, ['/polityka-prywatnosci', '/rodo-cookies']],
  [{ 'pl:glossary.abbreviations.uodo.meaning': 'Urząd' }, ['/polityka-prywatnosci']],
  [{ 'value:hosting.site': 'eea' }, ['/polityka-prywatnosci', '/rodo-cookies']],
])('dates the legal pages that %j changes', async (typed, paths) => {
  await publish(anna, typed);
  expect(await datedToday()).toEqual(paths);
});

it('records with a message the policy in force, and can show that policy later', async () => {
  async function send(name) {
    const email = `${name}@example.com`;
    await app.post('/api/contact', {
      firstName: 'Jan',
      lastName: 'Nowak',
      email,
      message: `Proszę o ofertę, ${name}.`,
    });
    return (await app.database.messages.findOne({ email })).policyVersion;
  }
  expect(await send('a')).toBe('2025-10-19');
  const { version } = (await publish(anna, { [POLICY]: 'Pierwsza poprawka.' })).body;
  await publish(anna, { [TITLE]: 'Nie o polityce' });
  expect(await send('b')).toBe(version);
  await publish(anna, { [POLICY]: 'Druga poprawka.' });
  expect(await send('c')).not.toBe(version);
  const { body } = await anna.get(
    `/content/page?${new URLSearchParams({ version, path: LEGAL_PATHS[0] })}`,
  );
  expect(body).toContain('Pierwsza poprawka.');
});

it('goes back as a new version, for marketing without the legal pages', async () => {
  const { version } = (await publish(anna, { [TITLE]: 'Nowy', [POLICY]: 'Inaczej.' })).body;
  expect(
    (await anna.post('/content/restore', { version: 'shipped', basedOn: 'shipped' })).status,
  ).toBe(409);
  const { body } = await marta.post('/content/restore', { version: 'shipped', basedOn: version });
  expect(Object.keys(body.published)).toEqual([POLICY]);
  await anna.post('/content/restore', { version, basedOn: body.version });
  expect(await read('/')).toContain('Nowy');
  const stored = await app.database.contentVersions.find().sort({ _id: 1 }).toArray();
  // The first still dates the policy, and the last is live.
  expect(stored.map(({ expiresAt }) => Boolean(expiresAt))).toEqual([false, true, false]);
});

it('forgets an added item that is removed, but keeps a text that an upgrade took away', async () => {
  const item = 'contact.faq.questions.new-a1';
  const gone = { 'pl:home.gone.title': { value: 'Nasz', ours: 'Dawny' } };
  await app.database.contentVersions.insertOne({
    _id: '2027-01-01T00:00:00.000Z',
    edits: gone,
    legalVersions: {},
  });
  await publish(anna, {
    [`state:${item}`]: 'shown',
    [`pl:${item}.question`]: 'Co?',
    [`pl:${item}.answer`]: 'To.',
  });
  const { body } = await publish(anna, { [`state:${item}`]: 'hidden' });
  expect([body.published, body.draft.changes]).toEqual([gone, {}]);
});

it('keeps the version of a legal page for as long as it is in force', async () => {
  const { version } = (await publish(anna, { [POLICY]: 'Pierwsza.' })).body;
  const expiry = async () =>
    (await app.database.contentVersions.findOne({ _id: version })).expiresAt;
  await publish(anna, { [TITLE]: 'Nowy' });
  expect(await expiry()).toBeUndefined();
  await publish(anna, { [POLICY]: 'Druga.' });
  expect(await expiry()).toBeInstanceOf(Date);
});

const ITEM = 'contact.faq.questions.new-a1';
const QUESTION = {
  [`state:${ITEM}`]: 'shown',
  [`pl:${ITEM}.question`]: 'Co?',
  [`pl:${ITEM}.answer`]: 'To.',
};

it('keeps the draft of an item that going back takes off the site', async () => {
  const { version } = (await publish(anna, QUESTION)).body;
  await type(marta, { [`en:${ITEM}.question`]: 'What?' });
  const { body } = await anna.post('/content/restore', { version: 'shipped', basedOn: version });
  expect(body.published).toEqual({});
  expect(Object.keys(body.draft.changes).sort()).toEqual(
    [...Object.keys(QUESTION), `en:${ITEM}.question`].sort(),
  );
});

it('keeps a change that is saved while a version is being stored', async () => {
  let undoing;
  using insert = vi.spyOn(app.database.contentVersions, 'insertOne');
  insert.mockImplementationOnce(async (version) => {
    undoing = type(marta, { [TITLE]: null });
    await Promise.race([undoing, sleep(500)]);
    return app.database.contentVersions.insertOne(version);
  });
  // As the alarm checks do every ten seconds. It must leave the spy in place.
  await app.database.connect();
  await publish(anna, { [TITLE]: 'Błąd' });
  await undoing;
  expect((await view()).draft.changes).toEqual({ [TITLE]: { edit: null, by: 'marta' } });
});

it("leaves an admin's removed paragraph restorable when marketing publishes", async () => {
  const paragraph = 'terms.sections.account.blocks.paragraph-a1';
  await type(anna, { [`state:${paragraph}`]: 'hidden', [`pl:${paragraph}`]: 'Na później.' });
  const { body } = await publish(marta, { [TITLE]: 'Marty' });
  expect(Object.keys(body.draft.changes)).toContain(`pl:${paragraph}`);
});

it('refuses more added items than a site could use', async () => {
  const adding = (from) =>
    Object.fromEntries(
      Array.from({ length: 300 }, (_, n) => [
        `state:contact.faq.questions.new-${from + n}`,
        'shown',
      ]),
    );
  expect((await type(marta, adding(0))).status).toBe(200);
  expect((await type(marta, adding(300))).status).toBe(400);
});

it('shows the policy of a message as it read then, whatever an upgrade or a setting has changed', async () => {
  async function send(name, query = '') {
    const email = `${name}@example.com`;
    await app.post(`/api/contact${query}`, {
      firstName: 'Jan',
      lastName: 'Nowak',
      email,
      message: `Proszę o wycenę, ${name}.`,
    });
    const { _id } = await app.database.messages.findOne({ email });
    return (await anna.get(`/messages/${_id}`)).body.policyHash;
  }
  const policy = async (id) => wordsIn((await anna.get(`/content/policy?id=${id}`)).body);
  const [before, english] = [await send('przed'), await send('english', '?lang=en')];

  using upgraded = vi.spyOn(pages, 'renderPage');
  upgraded.mockImplementation((request) =>
    renderer.renderPage(request).replace('Politykę aktualizujemy', 'Po aktualizacji'),
  );
  await publish(anna, { [TITLE]: 'Nowy' });
  const after = await send('po');

  expect(await policy(before)).toContain('Politykę aktualizujemy');
  expect(await policy(after)).toContain('Po aktualizacji');
  expect(await policy(english)).toContain('How long we keep data');
  const { expiresAt } = await app.database.policyTexts.findOne({ _id: after });
  expect(+expiresAt).toBeGreaterThanOrEqual(
    +(await app.database.messages.findOne({ policyHash: after })).expiresAt,
  );
});

it('takes an enquiry even if its policy cannot be recorded', async () => {
  await publish(anna, { [POLICY]: 'Jeszcze inaczej.' });
  using failing = vi.spyOn(app.database.policyTexts, 'updateOne');
  failing.mockRejectedValueOnce(new Error('Refused'));
  const enquiry = {
    firstName: 'Jan',
    lastName: 'Nowak',
    email: 'mimo@example.com',
    message: 'Proszę o telefon jutro.',
  };
  expect((await app.post('/api/contact', enquiry)).status).toBe(201);
  expect(failing).toHaveBeenCalled();
});
