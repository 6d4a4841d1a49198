import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startStaffApp } from '#testing/api/staff-app';
import { findVersion } from '#api/banners/versions';
import { MAX_TEXTS_OF_ORIGIN } from '#api/consent/shown-texts';
import { addPartner } from '#api/partners/partners';
import { issueProof } from './proof';

const ORIGIN = 'https://www.sklep.example';
const REFUSED = { necessary: true, functional: false, analytics: false, marketing: false };
const HOSTILE = '<script>alert(1)</script>';

let app;
beforeAll(async () => {
  app = await startStaffApp();
  await addPartner(app.database, 'Sklep', ['https://*.sklep.example']);
  await addPartner(app.database, 'Obcy', ['https://obcy.example']);
});
afterAll(() => app.stop());

async function choose(fields = {}, Origin = ORIGIN) {
  const id = randomUUID();
  const shown = { lang: 'pl', view: 'banner', button: 'reject' };
  const receipt = {
    id,
    categories: REFUSED,
    revision: 1,
    gpc: false,
    timestamp: new Date().toISOString(),
    ...shown,
    ...fields,
  };
  expect((await app.post('/api/consent', receipt, { Origin })).status).toBe(201);
  return id;
}

async function publish(title, basedOn) {
  const texts = { pl: { title }, en: { title: `${title} in English` } };
  const config = {
    controller: 'Sklep',
    policyUrl: `${ORIGIN}/cookies`,
    texts,
    services: ['youtube', 'hotjar'],
  };
  await app.anna.post('/banner/publish', { partner: 'Sklep', config, basedOn });
  const { _id: id, version } = await findVersion(app.database, 'sklep');
  return { id, version };
}

const choicesOf = async (id) => (await issueProof(app, id, 'anna')).choices;
const pageOf = async (id) => (await app.anna.get(`/receipts/proof?id=${id}`)).body;

it("gives each choice the words of its own version and language, and the versions' rates", async () => {
  const origin = 'https://wersje.sklep.example';
  const first = await choose(
    { banner: await publish(HOSTILE, 0), view: 'settings', button: 'save', services: ['youtube'] },
    origin,
  );
  const second = await choose(
    { banner: await publish('Drugi', 1), lang: 'en', previous: first, services: [] },
    origin,
  );
  await publish('Trzeci', 2);

  expect(await choicesOf(first)).toMatchObject([
    {
      id: first,
      version: 1,
      texts: { title: HOSTILE },
      declared: [{ granted: true }, { name: 'Hotjar', granted: false }],
      lacks: [],
    },
    { id: second, version: 2, texts: { title: 'Drugi in English' }, lacks: [] },
  ]);
  const page = await pageOf(second);
  for (const words of [
    '&#60;script&#62;alert(1)',
    'Drugi in English',
    '„Zapisz preferencje”',
    '„Reject all”',
    'Google Ireland',
  ]) {
    expect(page).toContain(words);
  }
  expect(page).not.toMatch(/<script|Trzeci/);

  const { consent } = (await app.anna.get('/overview')).body;
  expect(consent.find((site) => site.origin === origin).versions).toMatchObject([
    { version: 2, total: 1, rejectedAll: 1 },
    { version: 1, total: 1, rejectedAll: 0 },
  ]);
  const csv = (await app.anna.post('/receipts/export', { origin })).body;
  expect(parse(csv, { bom: true, delimiter: ';', columns: true })).toMatchObject([
    { version: '2', lang: 'en', previous: first },
    { version: '1', button: 'save', services: 'youtube' },
  ]);
});

it('lists choices in the order of their links, whatever the clock said, and none from a stranger', async () => {
  const first = await choose({ timestamp: '2026-03-02T10:00:00Z' });
  const second = await choose(
    { timestamp: '2026-03-01T10:00:00Z', previous: first },
    'https://blog.sklep.example',
  );
  const third = await choose({ timestamp: '2026-03-03T10:00:00Z', previous: second });
  const otherTab = await choose({ timestamp: '2026-03-04T10:00:00Z', previous: first });
  await choose({ previous: third }, 'https://obcy.example');

  for (const id of [first, third, otherTab]) {
    expect((await choicesOf(id)).map((choice) => choice.id)).toEqual([
      first,
      second,
      third,
      otherTab,
    ]);
  }
});

it('ends at a receipt that names itself, and says when the one before is missing', async () => {
  const id = randomUUID();
  await choose({ id, previous: id });
  expect(await choicesOf(id)).toHaveLength(1);
  expect((await choicesOf(await choose({ previous: 'never-arrived' })))[0].lacks).toContain(
    'earlier_receipt',
  );
});

it("stores an element's words once, and tells two wordings apart", async () => {
  const origin = 'https://element.sklep.example';
  const ids = await Promise.all(
    [
      { title: 'Pierwszy', accept: 'Tak' },
      { accept: 'Tak', title: 'Pierwszy' },
      { title: HOSTILE },
    ].map((texts) => choose({ texts }, origin)),
  );
  expect(await app.database.consentTexts.countDocuments({ origin })).toBe(2);
  expect(await pageOf(ids[1])).toContain('<h4>Pierwszy</h4>');
  expect(await pageOf(ids[2])).not.toMatch(/<script|Pierwszy/);

  const receipt = await app.database.consentReceipts.findOne({ _id: ids[2] });
  const stored = await app.database.consentTexts.findOne({ origin, 'texts.title': HOSTILE });
  expect(stored.expiresAt.getTime()).toBeGreaterThanOrEqual(receipt.expiresAt.getTime());
});

it('stores no more wordings than an origin may, and still keeps every receipt', async () => {
  const origin = 'https://zalew.sklep.example';
  for (let batch = 0; batch < MAX_TEXTS_OF_ORIGIN / 4 + 2; batch++) {
    await Promise.all(
      [0, 1, 2, 3].map((index) => choose({ texts: { title: `${batch}.${index}` } }, origin)),
    );
  }
  const late = await choose({ texts: { title: 'Spóźniony' } }, origin);

  expect(await app.database.consentTexts.countDocuments({ origin })).toBe(MAX_TEXTS_OF_ORIGIN);
  expect(await choicesOf(late)).toMatchObject([
    { textsHash: expect.any(String), texts: null, lacks: ['texts'] },
  ]);
  expect(await pageOf(late)).toContain('wyczerpała limit');
  expect(await choicesOf(await choose({ texts: { title: '0.0' } }, origin))).toMatchObject([
    { lacks: [] },
  ]);
});

it("leaves room for a banner's words, however many placeholders a site has", async () => {
  const origin = 'https://ramki.sklep.example';
  for (let host = 0; host < MAX_TEXTS_OF_ORIGIN; host++) {
    await choose(
      { view: 'placeholder', button: 'allow', texts: { description: `${host}` } },
      origin,
    );
  }
  expect(await choicesOf(await choose({ texts: { title: 'Nowy' } }, origin))).toMatchObject([
    { lacks: [] },
  ]);
});

it('says whether the first layer was shown before the settings', async () => {
  const inSettings = (afterBanner) =>
    choose({ view: 'settings', afterBanner, texts: { title: 'Tytuł' } });
  expect(await pageOf(await inSettings(false))).toContain('nie był wyświetlany');
  expect(await pageOf(await inSettings(true))).not.toContain('nie był wyświetlany');
});

it('keeps a receipt whose details are wrong, without them', async () => {
  const _id = await choose({
    lang: 'de',
    previous: { $ne: null },
    texts: { title: 'x'.repeat(13_000) },
    services: 'all',
  });
  const stored = await app.database.consentReceipts.findOne({ _id });
  expect(
    ['lang', 'previous', 'textsHash', 'services', 'button'].filter((name) => name in stored),
  ).toEqual(['button']);
});

it('notes each proof in the audit log, and knows no unknown id', async () => {
  const count = () => app.database.auditLog.countDocuments({ action: 'export_proof' });
  const [id, before] = [await choose(), await count()];
  await pageOf(id);
  expect((await app.anna.get('/receipts/proof?id=nieznany')).status).toBe(404);
  expect(await count()).toBe(before + 1);
});
