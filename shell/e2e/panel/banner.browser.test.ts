/** @module-tag release */
import { scriptTag } from '#contract/script-tag';
import { expect, test } from 'vitest';
import { addPartner } from '#api/partners/partners';
import { axeViolations, DESKTOP, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import {
  enter,
  goTo,
  panelSuite,
  clickButton,
  scrollsSideways,
  settled,
} from '#testing/browser/panel-suite';

const suite = panelSuite();
const CONFIG = { controller: 'Sklep sp. z o.o.', policyUrl: 'https://sklep.example/cookies' };
let partners = 0;

/** The editor of a new partner, with these versions published. */
async function openEditor(configs = [], options = {}) {
  const partner = `Sklep ${++partners}`;
  await addPartner(suite.database, partner, [`https://*.sklep${partners}.example`]);
  const publish = (config, basedOn) =>
    suite.api.post('/banner/publish', { partner, config: { ...CONFIG, ...config }, basedOn });
  for (const [index, config] of configs.entries()) await publish(config, index);
  const query = new URLSearchParams({ partner });
  const { page } = await suite.open(`/partnerzy/baner?${query}`, options);
  const read = async () => (await suite.api.get(`/banner?${query}`)).body;
  return { page, publish, read, preview: page.frameLocator('iframe') };
}

const field = (scope, label) => scope.getByLabel(label, { exact: true });
const published = (page, version) =>
  page.getByText(`Wersja ${version} jest opublikowana`).waitFor();

test('marketing publishes a first banner, which the preview has shown as it was typed', async () => {
  allowConsoleErrors(failedRequest('/banner/(preview|publish)'));
  const as = await suite.addStaff('marta', { role: 'marketing' });
  const { page, preview, read } = await openEditor([], { as, firstVisit: true });
  await clickButton(page, 'Opublikuj');
  await page.getByText('Nic nie zostało opublikowane').waitFor();
  await expect
    .poll(() =>
      field(page, 'Administrator danych').evaluate((e) => e.matches(':focus[aria-invalid]')),
    )
    .toBe(true);

  await field(page, 'Administrator danych').fill(CONFIG.controller);
  await field(page, 'Adres polityki cookies').fill('sklep.example/cookies');
  await page.getByLabel('Google Analytics').check();
  await clickButton(page, 'Dodaj własną usługę');
  await field(page, 'Nazwa').pressSequentially('Żółty czat');
  await field(page, 'Dostawca').fill('Czat S.A.');
  await field(page, 'Cel po polsku').fill('Rozmowa');
  await field(page, 'Hosty').pressSequentially('czat.example, cdn.example');
  await field(page, 'Tytuł').fill('<b>Ciasteczka</b>');
  await preview.getByRole('heading', { name: '<b>Ciasteczka</b>' }).waitFor();
  await preview.getByRole('button', { name: 'Ustawienia' }).click();
  await preview.getByRole('switch', { name: 'Żółty czat' }).check();
  await preview.getByRole('button', { name: 'Zapisz preferencje' }).click();
  await page.getByRole('button', { name: 'Opublikuj' }).dblclick();
  await published(page, 1);

  const { script, versions, draft } = await read();
  const chat = {
    id: 'zolty-czat',
    name: 'Żółty czat',
    provider: 'Czat S.A.',
    category: 'functional',
    purpose: { pl: 'Rozmowa' },
    hosts: ['czat.example', 'cdn.example'],
  };
  expect(versions.map(({ config }) => config)).toEqual([
    {
      ...CONFIG,
      texts: { pl: { title: '<b>Ciasteczka</b>' } },
      services: ['google-analytics', chat],
    },
  ]);
  expect(draft).toBeNull();
  expect(await page.locator('pre').innerText()).toBe(scriptTag(script));
  expect(await suite.database.consentReceipts.countDocuments()).toBe(0);
  expect(await page.evaluate(() => localStorage.cookieConsent)).toBeUndefined();
});

test('a draft survives Back and a reload, until it is discarded', async () => {
  const { page, read } = await openEditor([{}]);
  await field(page, 'Tytuł').fill('W trakcie');
  await goTo(page, 'Partnerzy');
  await page.goBack();
  expect(await field(page, 'Tytuł').inputValue()).toBe('W trakcie');
  await expect.poll(async () => (await read()).draft).not.toBeNull();
  await page.reload();
  expect(await field(page, 'Tytuł').inputValue()).toBe('W trakcie');

  await clickButton(page, 'Odrzuć zmiany');
  await page.getByRole('dialog').getByRole('button', { name: 'Odrzuć zmiany' }).click();
  await published(page, 1);
  expect([await field(page, 'Tytuł').inputValue(), (await read()).draft]).toEqual(['', null]);
});

test('a draft whose save has failed is saved once the server is back', async () => {
  allowConsoleErrors(failedRequest('/banner/draft'));
  const { page, read } = await openEditor([{}]);
  const savedTitle = async () => (await read()).draft?.config.texts.pl.title;
  async function typeDuringOutage(title) {
    await page.route('**/banner/draft', (route) => route.fulfill({ status: 503 }));
    await field(page, 'Tytuł').fill(title);
    await page.getByText('Serwer jest chwilowo niedostępny').waitFor();
  }
  await typeDuringOutage('Pierwszy');
  await page.unrouteAll();
  await page.getByText('Szkic jest zapisany').waitFor();
  expect(await savedTitle()).toBe('Pierwszy');

  await typeDuringOutage('Drugi');
  await goTo(page, 'Partnerzy');
  await page.unrouteAll();
  await page.goBack();
  await expect.poll(savedTitle).toBe('Drugi');
});

test('takes no typing while it publishes, and brings no saved draft back over a newer version', async () => {
  const { page, publish, read } = await openEditor([{}]);
  const controller = field(page, 'Administrator danych');
  await controller.fill('Pierwszy');
  await page.getByText('Szkic jest zapisany').waitFor();
  const publishing = new Promise((held) => void page.route('**/banner/publish', held));
  await clickButton(page, 'Opublikuj');
  const request = await publishing;
  await controller.evaluate((input) => input.focus());
  await page.keyboard.type('!');
  expect.soft(await controller.inputValue()).toBe('Pierwszy');
  await goTo(page, 'Przegląd');
  await page.goBack();
  await controller.evaluate((input) => input.focus());
  await page.keyboard.type('!');
  expect.soft(await controller.inputValue()).toBe('Pierwszy');
  await request.continue();
  await published(page, 2);

  await controller.fill('Stary');
  await page.getByText('Szkic jest zapisany').waitFor();
  await goTo(page, 'Przegląd');
  await publish({ controller: 'Nowy' }, 2);
  await suite.database.bannerDrafts.deleteOne({ config: /Stary/ });
  await page.goBack();
  expect(await controller.inputValue()).toBe('Nowy');
  expect((await read()).draft).toBeFalsy();
});

test("with nothing left to save, follows a colleague's draft and then their version", async () => {
  const { page } = await openEditor([{}]);
  const controller = field(page, 'Administrator danych');
  await controller.fill('Stary');
  await page.getByText('Szkic jest zapisany').waitFor();
  const { page: theirs } = await suite.open(`/partnerzy/baner${new URL(page.url()).search}`);
  await field(theirs, 'Administrator danych').fill('Nowy');
  await theirs.getByText('Szkic jest zapisany').waitFor();
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect.poll(() => controller.inputValue()).toBe('Nowy');

  await clickButton(theirs, 'Opublikuj');
  await published(theirs, 2);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await published(page, 2);
});

test('keeps every key that is typed in the middle of a text while saves come and go', async () => {
  const { page, read } = await openEditor([{ controller: 'AZ' }]);
  const controller = field(page, 'Administrator danych');
  await controller.press('End');
  await page.keyboard.press('ArrowLeft');
  for (const key of 'bcd') {
    const saved = page.waitForResponse('**/banner/draft');
    await page.keyboard.type(key);
    await saved;
  }
  await page.getByText('Szkic jest zapisany').waitFor();
  await page.keyboard.type('e');
  await expect.poll(async () => (await read()).draft.config.controller).toBe('AbcdeZ');
});

test('saves the text after all when discarding it has failed', async () => {
  allowConsoleErrors(failedRequest('/banner/draft'));
  const { page, read } = await openEditor([{}]);
  await page.route('**/banner/draft', (route) => route.fulfill({ status: 503 }));
  await field(page, 'Administrator danych').fill('Niezapisany');
  await clickButton(page, 'Odrzuć zmiany');
  await clickButton(page.getByRole('dialog'), 'Odrzuć zmiany');
  await page.getByRole('dialog').getByText('Serwer jest chwilowo niedostępny').waitFor();
  await page.keyboard.press('Escape');
  await page.unrouteAll();
  await expect.poll(async () => (await read()).draft?.config.controller).toBe('Niezapisany');
});

test('takes no typing while it discards, though the question was closed', async () => {
  const { page } = await openEditor([{}]);
  const controller = field(page, 'Administrator danych');
  await controller.fill('Szkic');
  await page.getByText('Szkic jest zapisany').waitFor();
  const discarding = new Promise((held) => void page.route('**/banner/draft', held, { times: 1 }));
  await clickButton(page, 'Odrzuć zmiany');
  await clickButton(page.getByRole('dialog'), 'Odrzuć zmiany');
  const request = await discarding;
  await clickButton(page.getByRole('dialog'), 'Anuluj');
  await controller.evaluate((input) => input.focus());
  await page.keyboard.type('!');
  expect(await controller.inputValue()).toBe('Szkic');
  await request.continue();
  await published(page, 1);
});

test('shows no older text when it cannot read what it has just published', async () => {
  allowConsoleErrors(failedRequest('/api/panel/banner'));
  const { page } = await openEditor([{}]);
  const controller = field(page, 'Administrator danych');
  await controller.waitFor();
  await page.route('**/api/panel/banner?*', (route) => route.fulfill({ status: 503 }));
  await controller.fill('Nowy');
  await clickButton(page, 'Opublikuj');
  await controller.waitFor({ state: 'detached' });
  await page.getByText('Serwer jest chwilowo niedostępny').waitFor();
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await published(page, 2);
  expect(await controller.inputValue()).toBe('Nowy');
});

test("tells of another window's draft after a publication has failed", async () => {
  allowConsoleErrors(failedRequest('/banner/(draft|publish)'));
  const { page } = await openEditor([{}]);
  await page.route('**/banner/publish', (route) => route.fulfill({ status: 503 }));
  await clickButton(page, 'Opublikuj');
  await page.getByText('Serwer jest chwilowo niedostępny').waitFor();
  const theirs = { config: CONFIG, basedOn: 1, editor: 'a', seen: null };
  await suite.api.put('/banner/draft', { partner: `Sklep ${partners}`, ...theirs });
  await field(page, 'Administrator danych').fill('Ten');
  await page.getByText('W innym oknie').waitFor();
});

test("gives way to another window's draft of a banner that was never published", async () => {
  allowConsoleErrors(failedRequest('/banner/(draft|preview)'));
  const { page } = await openEditor();
  const controller = field(page, 'Administrator danych');
  await controller.waitFor();
  const config = { ...CONFIG, controller: 'Tamten' };
  const partner = `Sklep ${partners}`;
  await suite.api.put('/banner/draft', { partner, config, basedOn: 0, editor: 'a', seen: null });
  await controller.fill('Ten');
  await page.getByText('W innym oknie').waitFor();
  await clickButton(page, 'Odrzuć zmiany');
  await clickButton(page.getByRole('dialog'), 'Odrzuć zmiany');
  await expect.poll(() => controller.inputValue()).toBe('Tamten');
});

test("warns of a failed save in another partner's editor too, until nothing is left to save", async () => {
  allowConsoleErrors(failedRequest('/api/panel'));
  await openEditor();
  const { page } = await openEditor([{}]);
  const warning = page.getByRole('alert').getByText('nie są zapisane');
  async function loseAnswer(text) {
    await page.route('**/draft', (route) => route.fetch().then(() => route.abort()));
    await field(page, 'Administrator danych').fill(text);
    await goTo(page, 'Przegląd');
    await warning.waitFor();
    await page.unrouteAll();
  }
  await loseAnswer('Zapisany');
  await warning.getByRole('link').click();
  await page.getByText('Szkic jest zapisany').waitFor();
  await goTo(page, 'Przegląd');
  expect.soft(await warning.count()).toBe(0);

  await page.goBack();
  await loseAnswer('Osierocony');
  const other = `/panel/partnerzy/baner?partner=Sklep+${partners - 1}`;
  await page.evaluate((path) => history.pushState(null, '', path), other);
  await field(page, 'Administrator danych').waitFor();
  expect(await warning.count()).toBe(1);
  await suite.api.post('/partners/remove', { name: `Sklep ${partners}` });
  await warning.getByRole('link').click();
  await page.getByText('nie ma już na liście').waitFor();
  await goTo(page, 'Przegląd');
  expect(await warning.count()).toBe(0);
});

test('says at its category why a tracker cannot be necessary', async () => {
  allowConsoleErrors(failedRequest('/banner/(preview|publish)'));
  const own = { id: 'hotjar', name: 'Mapy', provider: 'Hotjar', purpose: { pl: 'Nagrania' } };
  const { page } = await openEditor([{ services: [{ ...own, category: 'analytics' }] }]);
  await page.getByRole('combobox', { name: 'Kategoria' }).selectOption('Niezbędne');
  await clickButton(page, 'Opublikuj');

  await page.getByText('Hotjar śledzi odwiedzających').waitFor();
  await page.locator('select[aria-invalid]:focus').waitFor();
});

test("warns before replacing a colleague's version, and goes back to it", async () => {
  allowConsoleErrors(failedRequest('/banner/publish'));
  const { page, publish, read } = await openEditor([{}]);
  await field(page, 'Tytuł').fill('Mój');
  await publish({ services: ['youtube'] }, 1);
  await clickButton(page, 'Opublikuj');
  await page.getByText('Ktoś w międzyczasie').waitFor();
  await settled(page);
  await clickButton(page, 'Opublikuj');
  await published(page, 3);

  await clickButton(page, 'Przywróć wersję 2');
  await page.getByRole('dialog').getByRole('button', { name: 'Przywróć' }).click();
  await published(page, 4);
  expect((await read()).versions[0].config).toEqual({ ...CONFIG, services: ['youtube'] });
  expect(await page.getByLabel('YouTube').isChecked()).toBe(true);
});

test.each([
  ['light', DESKTOP],
  ['dark', { ...PHONE, width: 320 }],
])('the editor is accessible, %s', async (colorScheme, viewport) => {
  allowConsoleErrors(failedRequest('/banner/preview'));
  const { page } = await openEditor([{}, { colors: { accent: '#0b6' }, services: ['hotjar'] }], {
    colorScheme,
    viewport,
  });
  await clickButton(page, 'Dodaj własną usługę');
  await clickButton(page, 'Dodaj cookie');
  await page.getByText('Pozostałe teksty').click();
  await page.locator('[aria-invalid]').first().waitFor();

  expect(await axeViolations(page, { exclude: [['iframe']] })).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
});

test("a receipt's id leads to a styled proof of what our own banner showed", async () => {
  const { page: visitor } = await suite.site.open({ firstVisit: true });
  await visitor.goto('/');
  const banner = visitor.locator('[part=banner]');
  const words = await banner.locator('p').innerText();
  await clickButton(banner, 'Odrzuć wszystkie');
  await expect.poll(() => suite.database.consentReceipts.countDocuments()).toBe(1);
  const { _id } = await suite.database.consentReceipts.findOne();

  const { page } = await suite.open('/rodo');
  await enter(page, 'Identyfikator potwierdzenia', _id);
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Otwórz dowód' }).click();
  const proof = await opened;
  expect(await proof.locator('figure').innerText()).toContain(words);
  expect(await proof.locator('article').innerText()).toContain('„Odrzuć wszystkie”');
  expect(
    await proof
      .locator('dl')
      .first()
      .evaluate((list) => getComputedStyle(list).display),
  ).toBe('grid');
  expect(await axeViolations(proof)).toEqual([]);
});
