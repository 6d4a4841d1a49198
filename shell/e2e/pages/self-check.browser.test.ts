import { expect, it } from 'vitest';
import { axeViolations, PHONE } from '../../../scripts/testing/browser/browser';
import { shellReady, siteSuite } from '../../../scripts/testing/browser/site-suite';
import { plain } from '../../../scripts/testing/browser/page-text';

const suite = siteSuite();

const result = async (page) => plain(await page.innerText('.result'));
const verdict = (page) => page.innerText('.result h3');
const pick = (page, question, band) =>
  page.getByRole('group', { name: question }).getByLabel(band).check();

async function visit(options) {
  const { page } = await suite.open(options);
  await page.goto('/uslugi/nis2#test');
  await shellReady(page);
  return page;
}

async function answerAsEnergyFirm(page) {
  await page.getByLabel('Rodzaj podmiotu').selectOption('Przedsiębiorstwo');
  await page.getByLabel('Sektor', { exact: true }).selectOption('Energia');
  await pick(page, 'Zatrudnienie', 'od 250');
  await pick(page, 'obrót', '2,01–10');
  await pick(page, 'bilansowa', '2,01–10');
}

it('gives the status with its reason, article and deadlines, and follows each change', async () => {
  const page = await visit();
  expect(await result(page)).toContain('jeszcze na 5 pytań');
  await answerAsEnergyFirm(page);
  expect(await verdict(page)).toBe('Podmiot kluczowy');
  expect(await result(page)).toMatch(
    /dużemu.+art\. 5 .+3 kwietnia 2027.+3 kwietnia 2028.+nie porada prawna/,
  );

  await pick(page, 'Zatrudnienie', '50–249');
  expect(await verdict(page)).toBe('Podmiot ważny');
  await pick(page, 'Zatrudnienie', '10–49');
  expect(await verdict(page)).toBe('Prawdopodobnie nie podlegasz ustawie');
  await page.getByLabel('grupy kapitałowej').check();
  expect(await verdict(page)).toBe('Potrzebna jest indywidualna ocena');
});

it.each(['light', 'dark'])(
  'needs one answer from a starostwo, and passes axe in %s',
  async (colorScheme) => {
    const page = await visit({ colorScheme, viewport: PHONE });
    await page.getByLabel('Rodzaj podmiotu').selectOption('public');
    expect(await verdict(page)).toBe('Podmiot kluczowy');
    expect(await page.locator('.questions :is(select, input):visible').count()).toBe(1);
    expect(await axeViolations(page, '#test')).toEqual([]);
  },
);

it('carries the result into the form in one click, and sends nothing before the visitor does', async () => {
  const page = await visit();
  const sent = [];
  page.on('request', (request) => {
    if (request.method() !== 'GET' || request.resourceType() !== 'script') sent.push(request.url());
  });
  await page.fill('#contact-form [name=message]', 'Mamy dwie elektrownie.');
  await answerAsEnergyFirm(page);
  await page.getByRole('link', { name: 'Przenieś wynik do formularza' }).click();

  await expect
    .poll(() => page.inputValue('#contact-form [name=message]'))
    .toMatch(/^Mamy dwie elektrownie\.\s+Wynik testu NIS2: Podmiot kluczowy[^]+Sektor: Energia/);
  expect(sent.filter((url) => !/\.(svg|ico|woff2)$/.test(url))).toEqual([]);

  await page.fill('[name=firstName]', 'Anna');
  await page.fill('[name=lastName]', 'Nowak');
  await page.fill('[name=email]', 'anna@example.com');
  await page.check('#contact-form [type=checkbox]');
  await page.getByRole('button', { name: 'Wyślij wiadomość' }).click();
  await expect
    .poll(() => suite.product.db.collection('contact_messages').findOne())
    .toMatchObject({ service: 'nis2', message: expect.stringContaining('etatach: od 250') });
});

it('counts answers given before the scripts arrived', async () => {
  const { page } = await suite.open();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.goto('/uslugi/nis2', { waitUntil: 'commit' });
  await answerAsEnergyFirm(page);
  release();
  expect(await verdict(page)).toBe('Podmiot kluczowy');
});

it('says so when the rule cannot be loaded', async () => {
  const page = await visit();
  await page.route('**/result-*.js', (route) => route.abort());
  await page.getByLabel('Rodzaj podmiotu').selectOption('dns');
  await expect.poll(() => result(page)).toContain('Nie udało się wczytać testu');
});

it('points to the form without JavaScript', async () => {
  const { page } = await suite.open({ javaScriptEnabled: false });
  await page.goto('/uslugi/nis2');
  expect(await page.isVisible('.self-check')).toBe(false);
  expect(await page.isVisible('#test a[href="#formularz"]')).toBe(true);
});
