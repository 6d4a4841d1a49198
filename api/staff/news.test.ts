import { afterAll, afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { noteFields, phonePhoto, upload } from '#testing/api/proof';
import { siteFromSources, wordsIn } from '#testing/api/rendered-site';
import { asChanges } from '#testing/api/site-content';
import { startStaffApp } from '#testing/api/staff-app';
import { DatabaseUnavailableError } from '#platform/db/errors';
import { createPublishedNews } from '../news/published';

const ENGLISH = { slug: 'first', title: 'First', lead: 'Lead.', body: 'Body.' };
const EVENT = { startsAt: '2040-07-01T10:00', registrationUrl: 'https://zapisy.example/?a=1&b=2' };

let app, anna;
beforeAll(async () => {
  app = await startStaffApp({}, siteFromSources);
  anna = app.anna;
});
afterAll(() => app.stop());
beforeEach(async () => {
  await Promise.all([app.database.notes.deleteMany(), app.database.noteVersions.deleteMany()]);
  await app.news.refresh();
});
afterEach(() => vi.useRealTimers());

const get = (path) => fetch(app.url + path, { redirect: 'manual' });
const html = async (path) => (await get(path)).text();
const statuses = (...paths) => Promise.all(paths.map(async (path) => (await get(path)).status));
const put = (id, fields?, text?) => anna.put(`/news/${id}`, noteFields(id, fields, text));
const titlesOn = async (path) => (await html(path)).match(/(?<=>Tytuł )\w+(?=<\/a>)/g);
const dataOf = (page) =>
  page.match(/(?<=ld\+json">).*?(?=<\/script>)/g).map((json) => JSON.parse(json));

it('has no page and no link in a language until a note is published in it', async () => {
  const addresses = [
    '/aktualnosci',
    '/aktualnosci/feed.xml',
    '/aktualnosci/a',
    '/en/news',
    '/en/news/feed.xml',
  ];
  const linking = async () => (await Promise.all(['/', '/en', '/sitemap.xml'].map(html))).join();
  await put('a', { published: false, en: ENGLISH });
  expect(await statuses(...addresses)).toEqual([404, 404, 404, 404, 404]);
  expect(await linking()).not.toMatch(/aktualnosci|\/news/);

  await put('a');
  expect(await statuses(...addresses)).toEqual([200, 200, 200, 404, 404]);
  expect(await linking()).toContain('href="/aktualnosci"');
  expect((await linking()) + (await html('/aktualnosci/a'))).not.toContain('/en/news');

  await put('a', { en: ENGLISH });
  expect(await html('/aktualnosci/a')).toContain(`hrefLang="en" href="${app.url}/en/news/first"`);
  expect(await html('/sitemap.xml')).toContain(`<loc>${app.url}/en/news/first</loc><lastmod>`);
  expect(await html('/en/news/feed.xml')).toContain(`<link href="${app.url}/en/news/first"/>`);

  await put('a', { published: false });
  expect(await statuses(...addresses)).toEqual([404, 404, 404, 404, 404]);
});

it("lists the newest first: in pages, on the home page and on their service's page", async () => {
  for (let day = 10; day <= 23; day++)
    await put(`n${day}`, { date: `2026-03-${day}`, service: day < 12 ? 'rodo' : undefined });
  expect(await titlesOn('/')).toEqual(['n23', 'n22', 'n21']);
  expect(await titlesOn('/uslugi/rodo')).toEqual(['n11', 'n10']);
  expect(await titlesOn('/uslugi/nis2')).toBeNull();
  expect(await titlesOn('/aktualnosci')).toHaveLength(12);
  expect(await titlesOn('/aktualnosci/strona/2')).toEqual(['n11', 'n10']);
  expect(await statuses('/aktualnosci/strona/3', '/aktualnosci/N10/')).toEqual([404, 301]);
  expect(await html('/aktualnosci/n10')).toContain('href="/uslugi/rodo#formularz"');
  expect((await anna.get('/news?search=TYTUL+n1')).body.total).toBe(10);
});

it.each([
  ['2040-07-01', '2040-06-30T22:00:00Z'],
  ['2040-01-01T09:30', '2040-01-01T08:30:00Z'],
  ['2040-03-25T01:30', '2040-03-25T00:30:00Z'],
  ['2040-10-28T00:30:00Z', '2040-10-28T00:30:00Z'],
  ['2040-01-01T10:00+03:00', '2040-01-01T07:00:00Z'],
  ['2040-07-01T12:00:05.500Z', '2040-07-01T12:00:05.500Z'],
])('shows a note of %s, and its picture, from %s', async (date, moment) => {
  const { name } = await upload(app.url, anna.cookie, 'picture', await phonePhoto(80, 60));
  expect((await put('a', { date }, { body: `![Opis](/pliki/${name})` })).body.state).toBe(
    'scheduled',
  );
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(moment) - 1 });
  expect(await statuses('/aktualnosci/a', `/pliki/${name}`)).toEqual([404, 404]);
  vi.setSystemTime(new Date(moment));
  expect(await statuses('/aktualnosci/a', `/pliki/${name}`)).toEqual([200, 200]);
});

it('redirects every old address in one step, and gives none of them to another note', async () => {
  for (const slug of ['a', 'b', 'c', 'b']) await put('a', {}, { slug });
  for (const slug of ['a', 'c']) {
    const { status, headers } = await get(`/aktualnosci/${slug}?utm_source=x`);
    expect([status, headers.get('Location')]).toEqual([301, '/aktualnosci/b?utm_source=x']);
  }
  expect(await html('/aktualnosci/feed.xml')).toContain(`<id>${app.url}/aktualnosci/a</id>`);
  expect((await put('c')).body.errors).toHaveProperty(['pl.slug']);
  const twins = await Promise.all(['x', 'y'].map((id) => put(id, {}, { slug: 'z' })));
  expect(twins.map(({ status }) => status).sort()).toEqual([200, 400]);
});

it('links from a text of the site to a note only while it is there', async () => {
  const changes = asChanges({ 'pl:contact.hero.lead': `Zobacz [wpis](${app.url}/aktualnosci/a).` });
  await anna.post('/content/publish', (await anna.put('/content/draft', { changes })).body.draft);
  expect(await html('/kontakt')).not.toContain('/aktualnosci');
  await put('a');
  expect(await html('/kontakt')).toContain('<a href="/aktualnosci/a">wpis</a>');
  await app.database.contentVersions.deleteMany();
});

it('keeps changes to a published note in its draft, and each publication in its history', async () => {
  await put('a');
  const changed = noteFields('a', { revision: 1 }, { title: 'Nowszy' });
  expect((await anna.put('/news/a/draft', changed)).body).toMatchObject({
    hasChanges: true,
    revision: 2,
  });
  expect(await html('/aktualnosci/a')).not.toContain('Nowszy');
  expect((await anna.get('/news/a/page')).body).toContain('<h1>Nowszy');
  for (const path of ['/news/a', '/news/a/draft'])
    expect((await anna.put(path, noteFields('a', { revision: 1 }))).status).toBe(409);

  expect((await put('a', {}, { lead: 'Ze skryptu.' })).body.pl.title).toBe('Nowszy');
  await anna.put('/news/a', { ...changed, revision: 3 });
  expect(await html('/aktualnosci/a')).toContain('<h1>Nowszy');
  const { versions } = (await anna.get('/news/a/versions')).body;
  expect(versions.map(({ note }) => note.pl.title)).toEqual(['Nowszy', 'Tytuł a', 'Tytuł a']);
  expect(await app.database.noteVersions.countDocuments({ expiresAt: { $exists: true } })).toBe(2);
});

it.each([
  ['pl.slug', {}, { slug: '../panel' }],
  ['pl.slug', {}, { slug: 'feed.xml' }],
  ['pl.title', {}, { title: 'a'.repeat(121) }],
  ['pl.lead', {}, { lead: ' \u200b' }],
  ['pl.body', {}, { body: '![ ](/pliki/x)' }],
  ['pl.body', {}, { body: `![Opis](/pliki/${'a'.repeat(24)}-9x9.webp)` }],
  ['pl.body', {}, { body: { $ne: '' } }],
  ['en.title', { en: { ...ENGLISH, title: '' } }],
  ['date', { date: '2027-02-30' }],
  ['date', { date: '0001-01-01T00:00:00Z' }],
  ['author', { author: '__proto__' }],
  ['event.startsAt', { event: { ...EVENT, startsAt: '2040-07-01' } }],
  ['event.registrationUrl', { event: { ...EVENT, registrationUrl: 'javascript:alert(1)' } }],
])('refuses a fault in %s: %j %j', async (field, fields, text) => {
  const { status, body } = await put('a', fields, text);
  expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
});

it.each([
  [
    'a table that padding makes huge',
    `${'|a'.repeat(300)}\n${'|-'.repeat(300)}\n${'a\n'.repeat(300)}`,
  ],
  ['deep quotations', `${'>'.repeat(3000)} a`],
  ['deep lists', `${'- '.repeat(1000)}a`],
  ['a run of marks', '*a_ '.repeat(3000)],
])('neither publishes nor previews %s, which would hold the server up', async (_, body) => {
  expect((await put('a', {}, { body })).body.errors).toHaveProperty(['pl.body']);
  await put('a', { published: false }, { body });
  expect((await anna.get('/news/a/page')).body).toMatch(
    /class="note-body"><p>[^<]*za\s(duż|wiele|głęb)/,
  );
});

it('takes a save again whose answer was lost', async () => {
  const save = () => anna.put('/news/a/draft', noteFields('a', { revision: 0 }));
  expect([(await save()).status, (await save()).status]).toEqual([200, 200]);
});

it("keeps a colleague's draft when a program withdraws the note", async () => {
  await put('a');
  await anna.put('/news/a/draft', noteFields('a', {}, { title: 'Szkic' }));
  expect((await put('a', { published: false })).body).toMatchObject({
    state: 'draft',
    pl: { title: 'Szkic' },
  });
});

it('describes an event to search engines, and stops offering it once it is over', async () => {
  await put('a', { event: EVENT });
  const page = await html('/aktualnosci/a');
  expect(wordsIn(page)).toMatch(/1 lipca 2040 r\., 10:00.*Zapisz się/);
  const [, article, event] = dataOf(page);
  expect(article).toMatchObject({ '@type': 'Article', datePublished: '2026-05-03T22:00:00.000Z' });
  expect(event).toMatchObject({
    startDate: '2040-07-01T08:00:00.000Z',
    offers: { url: EVENT.registrationUrl },
  });
  expect(app.site.cardAt(new URL(article.image).pathname).title).toBe('Tytuł a');

  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2040-07-02') });
  expect(wordsIn(await html('/aktualnosci/a'))).toMatch(/^(?!.*Zapisz się).*już się odbyło/s);
});

it('keeps a typed title as text in the page, its data and the feed', async () => {
  const title = ']]></script><x-evil>]]><x-evil>&';
  await put('a', {}, { title, lead: `${title}\uffff` });
  const pages = await Promise.all(['/aktualnosci/a', '/aktualnosci/feed.xml', '/'].map(html));
  expect(pages[1]).not.toContain('\uffff');
  expect(dataOf(pages[0])[1].headline).toBe(title);
  expect(pages.join().replace(/<script type="application\/ld.*?<\/script>/g, '')).not.toContain(
    '<x-evil',
  );
});

it('lets another process follow publications, changes, withdrawals and deletions', async () => {
  const other = createPublishedNews(app.config, app.database);
  async function seen() {
    await other.refresh();
    return other.current().pl.map(({ slug }) => slug);
  }
  for (const id of ['a', 'b', 'c']) await put(id);
  expect(await seen()).toEqual(['c', 'b', 'a']);
  const unchanged = other.current();
  await anna.put('/news/a/draft', noteFields('szkic'));
  await seen();
  expect(other.current()).toBe(unchanged);
  await put('a', {}, { slug: 'd' });
  await put('b', { published: false });
  expect(await seen()).toEqual(['c', 'd']);
  await anna.send('DELETE', '/news/c');
  await put('e');
  expect(await seen()).toEqual(['e', 'd']);
});

it('serves lists and the notes last read in an outage, and asks to come back for another', async () => {
  await Promise.all([put('a'), put('b')]);
  await get('/aktualnosci/a');
  const outage = vi
    .spyOn(app.database, 'withinDeadline')
    .mockRejectedValue(new DatabaseUnavailableError());
  const paths = ['/aktualnosci', '/aktualnosci/feed.xml', '/aktualnosci/a', '/aktualnosci/b'];
  expect(await statuses(...paths)).toEqual([200, 200, 200, 503]);
  expect(await html('/aktualnosci/b')).toMatch(/<h1>Tytuł b.*chwilowo niedostępna/s);
  outage.mockRestore();
  expect(await statuses('/aktualnosci/b')).toEqual([200]);
});
