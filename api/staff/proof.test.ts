import { afterAll, afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { itemTyped, noteFields, phonePhoto, upload } from '#testing/api/proof';
import { siteFromSources, wordsIn } from '#testing/api/rendered-site';
import { asChanges } from '#testing/api/site-content';
import { startStaffApp } from '#testing/api/staff-app';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { DAY, fromNow, warsawDay } from '#platform/time';
import { backUp } from '../backups/backup';
import { filesOfContent } from '../content/versions';
import { sweepFiles } from '../files/store';
import { filesOfNews } from '../news/views';
import { samplePdf } from '../ops/demo/demo-pictures';
import { checkBackup, restore } from '../ops/restore/restore';

const EWA = 'team.people.new-1';
const CERTIFICATE = 'certificates.documents.new-1';
const STORES = ['contentVersions', 'contentDraft', 'files', 'notes', 'noteVersions'];

let app, marta;
const empty = (names) => Promise.all(names.map((name) => app.database[name].deleteMany()));
const refresh = () => Promise.all([app.content.refresh(), app.news.refresh()]);
beforeAll(async () => {
  app = await startStaffApp({}, siteFromSources);
  marta = await app.addStaff('marta', { role: 'marketing' });
});
afterAll(() => app.stop());
beforeEach(() => empty([...STORES, 'deletions']).then(refresh));
afterEach(() => vi.useRealTimers());

const html = async (path) => (await fetch(app.url + path)).text();
const read = async (path) => wordsIn(await html(path));
const fileStatus = async (name, cookie = '') =>
  (await fetch(`${app.url}/pliki/${name}`, { headers: { cookie } })).status;
const addPhoto = async () =>
  (await upload(app.url, marta.cookie, 'picture', await phonePhoto())).name;
const addPdf = async () => (await upload(app.url, marta.cookie, 'pdf', samplePdf().bytes)).name;
const type = (typed) => marta.put('/content/draft', { changes: asChanges(typed) });
const publish = async (typed) =>
  marta.post('/content/publish', { revision: (await type(typed)).body.draft.revision });

const ewa = (photo, more = {}) =>
  itemTyped(EWA, {
    'value:name': 'Ewa Żółtowska',
    'pl:role': 'Audytorka',
    'value:services': 'nis2 audit',
    ...(photo && { 'value:photo': photo, 'pl:photoDescription': 'Portret Żółtowskiej' }),
    ...more,
  });
const certificate = (more) =>
  itemTyped(CERTIFICATE, { 'pl:title': 'Koncesja X', 'value:issuer': 'Urząd Y', ...more });

async function everythingStored() {
  const stored = STORES.map((name) => app.database[name].find().project({ bytes: 0 }).toArray());
  return JSON.stringify([await Promise.all(stored), await app.database.auditLog.find().toArray()]);
}

it('shows no section until it has an entry', async () => {
  for (const path of ['/', '/o-nas', '/uslugi/nis2'])
    expect(await html(path)).not.toMatch(/id="(zespol|certyfikaty|referencje)"|<img|aktualnosci/);
});

it('shows a person on the About page and beside the forms of their services, once published', async () => {
  const photo = await addPhoto();
  await type(ewa(photo));
  const consultant = await app.addStaff('karol', { role: 'consultant' });
  const statuses = () =>
    Promise.all(['', consultant.cookie, marta.cookie].map((who) => fileStatus(photo, who)));
  expect(await statuses()).toEqual([404, 404, 200]);

  await publish({});
  expect(await statuses()).toEqual([200, 200, 200]);
  expect(await html('/o-nas')).toMatch(
    /<img[^>]*w=160 160w[^>]*width="600" height="800"[^>]*alt="Portret/,
  );
  expect(await html('/uslugi/audyty')).toMatch(/id="formularz".*Ewa Żółtowska.*<\/section>/s);
  expect(await read('/uslugi/rodo')).not.toContain('Żółtowska');
  expect(await read('/en/about')).not.toContain('Żółtowska');
});

it.each([
  [
    'a photograph with no description',
    async () => ewa(await addPhoto(), { 'pl:photoDescription': '' }),
    `pl:${EWA}.photoDescription`,
  ],
  ['a file that is not here', () => ewa(`${'a'.repeat(24)}-9x9.webp`), `value:${EWA}.photo`],
  ['no name', () => ewa('', { 'value:name': ' ' }), `value:${EWA}.name`],
  ['a name alone', () => ewa('', { 'pl:role': '' }), `state:${EWA}`],
  ['a certificate that nobody can check', () => certificate({}), `value:${CERTIFICATE}.file`],
  [
    'a script for a register',
    () => certificate({ 'value:register': 'javascript:alert(1)' }),
    `value:${CERTIFICATE}.register`,
  ],
])('does not publish %s', async (_, typed, slot) => {
  expect(Object.keys((await publish(await typed())).body.errors)).toEqual([slot]);
});

it('warns of a certificate, and takes it and its file off the site after its last day in Warsaw', async () => {
  const [file, validUntil] = [await addPdf(), warsawDay(fromNow(45 * DAY))];
  await publish(certificate({ 'value:file': file, 'value:validUntil': validUntil }));
  expect((await marta.get('/content/expiring')).body.certificates).toEqual([
    { title: 'Koncesja X', validUntil },
  ]);
  const { headers } = await fetch(`${app.url}/pliki/${file}`);
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'application/pdf',
    'content-disposition': 'attachment',
    'content-security-policy': "default-src 'none'; sandbox",
    'x-content-type-options': 'nosniff',
  });
  await publish({ [`value:${CERTIFICATE}.validUntil`]: '2049-07-01' });
  expect((await marta.get('/content/expiring')).body.certificates).toEqual([]);

  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2049-07-01T21:59:00Z') });
  expect(await read('/o-nas')).toMatch(/Koncesja X.*Urząd Y.*do 1 lipca 2049/);
  vi.setSystemTime(new Date('2049-07-01T22:00:00Z'));
  expect(await html('/o-nas')).not.toContain('id="certyfikaty"');
  expect(await fileStatus(file)).toBe(404);
});

it("shows a reference on its service's page, and a chosen one on the home page", async () => {
  const reference = (id, more) =>
    itemTyped(`references.cases.new-${id}`, {
      'pl:client': `Klient${id}`,
      'pl:problem': 'P',
      'pl:result': 'R',
      ...more,
    });
  await publish({
    ...reference(1, { 'value:service': 'c-uas' }),
    ...reference(2, { 'value:service': 'rodo', 'value:featured': 'yes' }),
  });
  const pages = await Promise.all(['/', '/uslugi/c-uas', '/uslugi/rodo', '/uslugi/nis2'].map(read));
  expect(pages.map((words) => words.match(/Klient\d/g))).toEqual([
    ['Klient2'],
    ['Klient1'],
    ['Klient2'],
    null,
  ]);
});

it('erases a removed person from the site, the notes and old versions, and no restore brings them back', async () => {
  const neverShown = await upload(
    app.url,
    marta.cookie,
    `picture&person=${EWA}`,
    await phonePhoto(),
  );
  const photos = [await addPhoto(), await addPhoto(), neverShown.name];
  const first = (await publish(ewa(photos[0]))).body.version;
  await publish({ [`value:${EWA}.photo`]: photos[1], 'pl:home.hero.title': 'Zostaje' });
  await marta.put('/news/a', noteFields('a', { author: 'new-1' }));
  await type({ [`pl:${EWA}.bio`]: 'Żółtowska w szkicu' });
  const paths = ['/o-nas', '/uslugi/nis2', '/aktualnosci/a', '/aktualnosci/feed.xml'];
  for (const path of paths) expect(await html(path)).toContain('Żółtowsk');
  expect(await fileStatus(photos[1])).toBe(200);
  const backup = `${temporaryFolder()}/kopia.gz`;
  await backUp(app.database, backup);

  await publish({ [`state:${EWA}`]: 'hidden' });
  async function expectErased() {
    for (const path of paths) expect(await html(path)).not.toContain('Żółtowsk');
    expect(await everythingStored()).not.toMatch(/Żółtowsk|\.webp/);
    for (const photo of photos) expect(await fileStatus(photo, marta.cookie)).toBe(404);
    expect((await marta.get(`/content/page?path=/o-nas&version=${first}`)).body).toMatch(
      /^<!DOC(?!.*Żółtowsk)/s,
    );
    expect(await read('/')).toContain('Zostaje');
  }
  await expectErased();

  await empty(STORES);
  await restore(app, await checkBackup(backup));
  await refresh();
  await expectErased();
});

it('keeps a person whom going back takes off the site, until they are erased on purpose', async () => {
  const photo = await addPhoto();
  const { version } = (await publish(ewa(photo))).body;
  expect((await marta.post('/content/erase-person', { key: EWA })).status).toBe(409);
  await marta.post('/content/restore', { version: 'shipped', basedOn: version });
  expect([await fileStatus(photo), await fileStatus(photo, marta.cookie)]).toEqual([404, 200]);
  expect((await marta.get('/content/versions')).body.formerPeople).toEqual([
    { key: EWA, name: 'Ewa Żółtowska' },
  ]);
  await marta.post('/content/erase-person', { key: EWA });
  expect(await everythingStored()).not.toMatch(/Żółtowsk|\.webp/);
});

it('restores files and notes whole, but not a note that was deleted', async () => {
  const photo = await addPhoto();
  await marta.put('/news/a', noteFields('a', {}, { body: `![Opis](/pliki/${photo})` }));
  await marta.put('/news/b', noteFields('b'));
  const [before, backup] = [await app.database.files.findOne(), `${temporaryFolder()}/kopia.gz`];
  await backUp(app.database, backup);
  await marta.send('DELETE', '/news/b');
  await empty(STORES).then(refresh);

  await restore(app, await checkBackup(backup));
  await refresh();
  expect(await app.database.files.findOne()).toEqual(before);
  expect(await html('/aktualnosci/a')).toContain(photo);
  expect(await everythingStored()).not.toContain('Tytuł b');
});

it('leaves an address with the note that has it, and restores its rival as a draft', async () => {
  await marta.put('/news/old', noteFields('x', {}, { title: 'Dawny' }));
  const backup = `${temporaryFolder()}/kopia.gz`;
  await backUp(app.database, backup);
  await empty(STORES);
  await marta.put('/news/new', noteFields('x'));
  const { toMend } = await restore(app, await checkBackup(backup));
  await refresh();
  expect(toMend.join()).toContain('/aktualnosci/x');
  expect(await read('/aktualnosci')).not.toContain('Dawny');
  expect((await marta.get('/news/old')).body).toMatchObject({
    state: 'draft',
    pl: { title: 'Dawny' },
  });
  expect((await marta.put('/news/new', noteFields('x'))).status).toBe(200);
});

it("erases neither a colleague's photograph, nor passes a person's notes to the next with their key", async () => {
  const photo = await addPhoto();
  const twin = Object.entries(ewa(photo)).map(([slot, text]) => [
    slot.replace('new-1', 'new-2'),
    text,
  ]);
  await publish({ ...ewa(photo), ...Object.fromEntries(twin) });
  await marta.put('/news/a', noteFields('a', { author: 'new-1' }));
  await publish({ [`state:${EWA}`]: 'hidden' });
  expect.soft(await fileStatus(photo)).toBe(200);
  await publish(ewa('', { 'value:name': 'Jan Następca' }));
  await refresh();
  expect(await html('/aktualnosci/a')).not.toContain('Następca');
});

it('takes names and photographs off the whole site with a hidden team', async () => {
  const photo = await addPhoto();
  await marta.put('/news/a', noteFields('a', { author: 'new-1' }));
  await publish({ ...ewa(photo), 'state:team': 'hidden' });
  expect(await fileStatus(photo)).toBe(404);
  expect(await html('/aktualnosci/a')).not.toContain('Żółtowska');
});

it('deletes a file a week after nothing mentions it, and no other', async () => {
  const [old, drafted, inNote, unused, usedAgain] = await Promise.all(
    Array.from({ length: 5 }, addPhoto),
  );
  await publish(ewa(old));
  await publish({ [`value:${EWA}.photo`]: '' });
  await type({ [`value:${EWA}.photo`]: drafted });
  await marta.put('/news/a', noteFields('a', {}, { body: `![Opis](/pliki/${inNote})` }));
  await marta.put('/news/a', noteFields('a'));
  async function sweep() {
    const { database } = app;
    await sweepFiles(
      database,
      new Set([...(await filesOfContent(database)), ...(await filesOfNews(database))]),
    );
    return database.files.distinct('_id');
  }
  expect(await sweep()).toContain(unused);
  await marta.put('/news/b/draft', noteFields('b', {}, { body: `![](/pliki/${usedAgain})` }));
  vi.useFakeTimers({ toFake: ['Date'], now: fromNow(7 * DAY) });
  expect(await sweep()).toEqual([old, drafted, inNote, usedAgain].sort());
});
