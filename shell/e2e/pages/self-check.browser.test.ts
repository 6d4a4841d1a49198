/** @module-tag release */
import { expect, it } from 'vitest';
import { axeViolations, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { plain } from '#testing/browser/page-text';
import { control, formIsLive } from '#testing/browser/site-form';
import { shellReady, siteSuite } from '#testing/browser/site-suite';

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
  allowConsoleErrors(failedRequest('/self-check-'));
  const { page } = await suite.open();
  await page.route('**/self-check-*.js', (route) => route.abort());
  await page.goto('/uslugi/nis2#test');
  await page.getByLabel('Rodzaj podmiotu').selectOption('dns');
  await expect.poll(() => result(page)).toContain('Nie udało się wczytać testu');
});

it('points to the form without JavaScript', async () => {
  const { page } = await suite.open({ javaScriptEnabled: false });
  await page.goto('/uslugi/nis2');
  expect(await page.isVisible('.self-check')).toBe(false);
  expect(await page.isVisible('#test a[href="#formularz"]')).toBe(true);
});

const carry = (page) => page.getByRole('link', { name: 'Przenieś wynik' }).click();
const message = (page) => control(page, 'message').inputValue();

it.each([
  ['at once', () => undefined],
  ['after a reload', (page) => page.reload()],
])(
  "replaces a carried result with the next one %s, and keeps the visitor's text",
  async (_, between) => {
    const page = await visit();
    await formIsLive(page);
    await control(page, 'message').fill('Mamy dwie elektrownie.');
    await answerAsEnergyFirm(page);
    await carry(page);
    await expect.poll(() => message(page)).toContain('Podmiot kluczowy');
    await control(page, 'message').fill(`${await message(page)} Najlepiej rano.`);
    await between(page);
    await pick(page, 'Zatrudnienie', '50–249');
    await carry(page);

    await expect.poll(() => message(page)).toContain('Podmiot ważny');
    const text = await message(page);
    expect(text).toMatch(
      /^Mamy dwie elektrownie\.\s+Najlepiej rano\.\n\nWynik testu NIS2: Podmiot ważny/,
    );
    expect(text).not.toMatch(/Podmiot kluczowy|od 250/);
  },
);

it('brings the carried result into view on a small phone, and announces it', async () => {
  const page = await visit({ viewport: { width: 375, height: 667 } });
  await answerAsEnergyFirm(page);
  await carry(page);
  await expect.poll(() => page.evaluate(() => document.activeElement.name)).toBe('message');

  const { y, height } = await control(page, 'message').boundingBox();
  expect(y).toBeGreaterThan((await page.locator('header').boundingBox()).height);
  expect(y + height).toBeLessThan(667);
  await expect
    .poll(() => page.locator('#test [role=status]').textContent())
    .toContain('Wynik jest');
});

it.each([
  ['a link', (page) => page.locator('footer a[href="/o-nas"]').click()],
  ['a full page load', (page) => page.goto('/o-nas')],
])('shows the answers again on Back after %s', async (_, leave) => {
  const page = await visit();
  await answerAsEnergyFirm(page);
  await verdict(page);
  await leave(page);
  await page.waitForURL('/o-nas');
  await page.goBack();

  expect(await verdict(page)).toBe('Podmiot kluczowy');
  expect(await page.getByLabel('od 250').isChecked()).toBe(true);
});
