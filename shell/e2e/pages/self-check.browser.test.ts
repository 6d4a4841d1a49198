import { expect, it } from 'vitest';
import { axeViolations, PHONE } from '../../../scripts/testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '../../../scripts/testing/browser/console-errors';
import { plain } from '../../../scripts/testing/browser/page-text';
import { shellReady, siteSuite } from '../../../scripts/testing/browser/site-suite';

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
  allowConsoleErrors(failedRequest('/result-'));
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
