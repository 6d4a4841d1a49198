import { expect, it } from 'vitest';
import { addPartner } from '#api/partners/partners';
import { noteFields, phonePhoto } from '#testing/api/proof';
import { axeViolations, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { clickInPreview } from '#testing/browser/content-editor';
import {
  clickButton,
  goTo,
  panelSuite,
  scrollsSideways,
  submitLogin,
} from '#testing/browser/panel-suite';
import { pasteFromWord, wordMarkdown } from '#testing/browser/word-paste';

const panel = panelSuite({ env: {} });

const stored = async (id) => (await panel.api.get(`/news/${id}`)).body;
const box = (page, name) => page.getByRole('textbox', { name, exact: true });

const live = async (_id) => (await panel.database.notes.findOne({ _id })).live;
const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event('focus')));
const confirm = (page) => page.getByRole('dialog').locator('[type=submit]').click();

async function colleagueSaves(id, text, fields = {}) {
  const note = await stored(id);
  await panel.api.put(`/news/${id}/draft`, { ...note, pl: { ...note.pl, ...text }, ...fields });
}

async function openNote(id, options?) {
  await panel.api.put(`/news/${id}`, noteFields(id, { published: false }, { body: '' }));
  return (await panel.open(`/tresc/aktualnosci/${id}`, options)).page;
}

it('keeps what matters of a paste from Word, on a phone too, and shows it on an accessible page', async () => {
  const page = await openNote('word', { viewport: PHONE });
  await pasteFromWord(box(page, 'Treść'));
  await expect
    .poll(async () => (await stored('word')).pl.body, { timeout: 15_000 })
    .toContain('.webp');
  const { body } = (await stored('word')).pl;
  expect(body).toBe(wordMarkdown(/\/pliki\/\S+webp/.exec(body)[0]));
  expect(await axeViolations(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);

  await box(page, 'Treść').locator('td').last().click();
  await page.keyboard.press('Tab');
  expect(await box(page, 'Treść').locator('tr').count()).toBe(3);
  await page.getByText('Szkic zapisany').waitFor();
  await clickButton(page, 'Podgląd');
  await page.frameLocator('.note-preview').getByAltText('Schemat zgłoszenia').waitFor();

  await clickButton(page, 'Opublikuj');
  await page.getByText('Opublikowany', { exact: true }).waitFor();
  await clickButton(page, 'Edycja');
  await page.getByLabel('Data').fill('2049-01-01');
  await clickButton(page, 'Zaplanuj');
  await page.getByText('do tego czasu zniknie ze strony').waitFor();
  await page.getByText('Zmiany w szkicu').waitFor();
  for (const path of ['/aktualnosci/word', '/aktualnosci']) {
    await page.goto(path);
    expect(await axeViolations(page, 'main')).toEqual([]);
  }
});

it("publishes what was on the screen at the click, and never a colleague's unseen words", async () => {
  allowConsoleErrors(failedRequest('/api/panel'));
  const page = await openNote('klik');
  const hold = () => new Promise((held) => void page.route('**/draft', held, { times: 1 }));
  let saving = hold();
  await box(page, 'Treść').fill('Przed');
  await saving;
  await clickButton(page, 'Opublikuj');
  await box(page, 'Treść').fill('Po');
  await (await saving).continue();
  await page.getByText('Zmiany w szkicu').waitFor();
  expect((await live('klik')).pl.body).toBe('Przed');

  await colleagueSaves('klik', {}, { en: noteFields('click').pl });
  saving = hold();
  await box(page, 'Treść').fill('Dalej');
  await saving;
  await clickButton(page, 'Opublikuj');
  await box(page, 'Treść').focus();
  await (await saving).continue();
  await page.getByText('Wpis nie został opublikowany').waitFor();
  expect((await live('klik')).en).toBeUndefined();
  await page.keyboard.type('!');
  expect(await box(page, 'Treść').textContent()).toContain('!');
});

it('saves a note that was left with a picture still uploading, though an answer is lost', async () => {
  allowConsoleErrors(failedRequest('/api/panel'));
  const page = await openNote('wyjscie');
  const uploading = new Promise((held) => void page.route('**/files?*', held));
  const lost = new Promise((done) => {
    void page.route('**/draft', (route) => route.fetch().then(() => done(route.abort())), {
      times: 1,
    });
  });
  await pasteFromWord(box(page, 'Treść'));
  await lost;
  await page.getByRole('link', { name: 'Wszystkie wpisy' }).click();
  await page.getByRole('heading', { name: 'Aktualności' }).waitFor();
  await (await uploading).continue();
  await expect
    .poll(async () => (await stored('wyjscie')).pl.body, { timeout: 10_000 })
    .toContain('.webp');
});

it("loses no typing to an ended login or to a colleague's save", async () => {
  allowConsoleErrors(failedRequest('/api/panel'));
  const page = await openNote('spor', { as: await panel.addStaff('bartek') });
  await page.context().clearCookies();
  await box(page, 'Treść').fill('Napisane bez sesji');
  await page.getByText('czekają niezapisane zmiany').waitFor({ timeout: 10_000 });
  await submitLogin(page, undefined, 'bartek');
  await expect
    .poll(async () => (await stored('spor')).pl.body, { timeout: 10_000 })
    .toBe('Napisane bez sesji');

  await panel.api.put(
    '/news/spor/draft',
    noteFields('spor', {}, { title: 'Anny', body: 'Od Anny' }),
  );
  await box(page, 'Tytuł').fill('Bartka');
  await page.getByRole('alert').getByText('Anny').waitFor();
  expect((await stored('spor')).pl.title).toBe('Anny');
  await clickButton(page, 'Zapisz moją wersję');
  await expect
    .poll(async () => (await stored('spor')).pl)
    .toMatchObject({ title: 'Bartka', body: 'Od Anny' });
  expect(await box(page, 'Treść').textContent()).toBe('Od Anny');
});

it("asks before it publishes a colleague's changes that came in quietly", async () => {
  const page = await openNote('cicho');
  await box(page, 'Treść').focus();
  await colleagueSaves('cicho', { body: 'Jej' }, { en: noteFields('quiet').pl });
  await comeBack(page);
  await page.locator('[role=textbox]:focus').getByText('Jej').waitFor();
  await clickButton(page, 'Opublikuj');
  await page.getByRole('dialog').getByText('Treść, Wersja angielska').waitFor();

  await colleagueSaves('cicho', { title: 'Za oknem' });
  await comeBack(page);
  await expect.poll(() => page.locator('.note-title').first().inputValue()).toBe('Za oknem');
  await confirm(page);
  await page.getByText('Wpis nie został opublikowany').waitFor();
  expect(await live('cicho')).toBeUndefined();

  await clickButton(page, 'Opublikuj');
  await confirm(page);
  await page.getByText('Opublikowany', { exact: true }).waitFor();
  await box(page, 'Treść').fill('Moja');
  await clickButton(page, 'Opublikuj');
  await expect.poll(async () => (await live('cicho')).pl.body).toBe('Moja');
});

it('keeps an address that has been public when the title changes', async () => {
  allowConsoleErrors(failedRequest('/api/panel'));
  const page = await openNote('adres');
  const retitle = async (title) => {
    await box(page, 'Tytuł').fill(title);
    await expect.poll(async () => (await stored('adres')).pl.title).toBe(title);
    return (await stored('adres')).pl.slug;
  };
  await box(page, 'Adres').fill('tytul-adres');
  expect(await retitle('Stały')).toBe('staly');
  await panel.api.put('/news/adres', noteFields('staly', {}, { title: 'Stały' }));
  expect(await retitle('Stały adres')).toBe('staly');

  await panel.api.put('/news/adres', noteFields('staly', { published: false }, { title: 'Stały' }));
  await page.reload();
  expect(await retitle('Wycofany')).toBe('staly');
});

it('keeps the address of a first publication whose answer is late', async () => {
  const page = await openNote('tytul-pozno');
  await box(page, 'Tytuł').fill('Tytuł późno');
  await box(page, 'Adres').fill('tytul-pozno');
  await box(page, 'Treść').fill('Treść');
  await page.getByText('Szkic zapisany').waitFor();
  const publishing = new Promise(
    (held) => void page.route('**/news/tytul-pozno', held, { times: 1 }),
  );
  await clickButton(page, 'Opublikuj');
  await box(page, 'Tytuł').fill('Inny');
  await goTo(page, 'Przegląd');
  await page.goBack();
  await page.getByRole('button', { name: 'Opublikuj' }).dispatchEvent('click');
  await (await publishing).continue();
  await page.getByText('Zmiany w szkicu').waitFor();
  expect((await stored('tytul-pozno')).pl).toMatchObject({ title: 'Inny', slug: 'tytul-pozno' });
  expect((await live('tytul-pozno')).pl.slug).toBe('tytul-pozno');
});

it('still warns of a picture that was lost while a publication was under way', async () => {
  allowConsoleErrors(failedRequest('/api/panel'));
  const page = await openNote('zgubiony');
  await box(page, 'Treść').fill('Treść');
  await page.getByText('Szkic zapisany').waitFor();
  const publishing = new Promise((held) => void page.route('**/news/zgubiony', held));
  await clickButton(page, 'Opublikuj');
  await page.route('**/files?*', (route) => route.abort());
  await pasteFromWord(box(page, 'Treść'));
  const notice = page.getByText('Pominięte obrazy: 1. Brak połączenia');
  await notice.waitFor();
  await (await publishing).continue();
  await page.getByText('Zmiany w szkicu').waitFor();
  expect(await notice.count()).toBe(1);
});

it('still warns when the same loss comes again during a publication', async () => {
  allowConsoleErrors(failedRequest('/api/panel'));
  const page = await openNote('znowu');
  await page.route('**/files?*', (route) => route.abort());
  await pasteFromWord(box(page, 'Treść'));
  const notice = page.getByText('Pominięte obrazy: 1. Brak połączenia');
  await notice.waitFor();
  await page.getByText('Szkic zapisany').waitFor();
  const publishing = new Promise((held) => void page.route('**/news/znowu', held));
  await clickButton(page, 'Opublikuj');
  const request = await publishing;
  const failed = page.waitForEvent('requestfailed', (each) => each.url().includes('/files?'));
  await pasteFromWord(box(page, 'Treść'));
  await failed;
  await page.getByText('Wysyłanie obrazów').waitFor({ state: 'detached' });
  await request.continue();
  await page.getByText('Zmiany w szkicu').waitFor();
  expect(await notice.count()).toBe(1);
});

it('keeps saying that a publication failed while the typing goes on', async () => {
  allowConsoleErrors(failedRequest('/api/panel'));
  const page = await openNote('dalej');
  await page.route('**/news/dalej', (route) => route.fulfill({ status: 503 }));
  await box(page, 'Treść').fill('Treść');
  await clickButton(page, 'Opublikuj');
  const notice = page.getByText('Wpis mógł nie zostać opublikowany');
  await notice.waitFor();
  await box(page, 'Tytuł').fill('Inny');
  await expect.poll(async () => (await stored('dalej')).pl.title).toBe('Inny');
  expect(await notice.count()).toBe(1);
});

it('tells of a picture whose dialog was left by Back during the upload', async () => {
  await panel.api.put('/news/wstecz', noteFields('wstecz', { published: false }));
  const { page } = await panel.open('/tresc/aktualnosci');
  await page.getByRole('link', { name: 'Tytuł wstecz' }).click();
  await page.getByRole('button', { name: 'Obraz', exact: true }).click();
  const file = { name: 'a.jpg', mimeType: 'image/jpeg', buffer: await phonePhoto() };
  await page.getByLabel('Plik', { exact: true }).setInputFiles(file);
  await page.getByLabel('Opis obrazu').fill('Schemat');
  const uploading = new Promise((held) => void page.route('**/files?*', held));
  await clickButton(page, 'Wstaw obraz');
  const request = await uploading;
  await page.goBack();
  await page.getByRole('link', { name: 'Tytuł wstecz' }).waitFor();
  await request.continue();
  await page.getByText('brakuje obrazów').waitFor();
  await page.goForward();
  await page.getByText('zanim dotarły obrazy').waitFor();
});

it("says so when a colleague's text closes the dialog for adding a picture", async () => {
  const page = await openNote('okno');
  await page.getByRole('button', { name: 'Obraz', exact: true }).click();
  await page.getByLabel('Opis obrazu').fill('Schemat');
  await colleagueSaves('okno', { body: 'Jej' });
  await comeBack(page);
  await page.getByText('zanim dotarły obrazy').waitFor();
});

it("says so when a colleague's text displaces a picture on its way, until the note is published", async () => {
  allowConsoleErrors(failedRequest('/api/panel'));
  const page = await openNote('wyparty');
  const uploading = new Promise((held) => void page.route('**/files?*', held));
  await pasteFromWord(box(page, 'Treść'));
  await expect.poll(async () => (await stored('wyparty')).pl.body).toContain('Nowe');
  await colleagueSaves('wyparty', { body: 'Jej' });
  await box(page, 'Tytuł').fill('Mój');
  await box(page, 'Treść').getByText('Jej').waitFor();
  await (await uploading).continue();
  const notice = page.getByText('zanim dotarły obrazy');
  await notice.waitFor({ timeout: 10_000 });
  await clickButton(page, 'Opublikuj');
  await confirm(page);
  await notice.waitFor({ state: 'detached' });
});

it("loads a version over a colleague's newer draft, and notices that the note was deleted", async () => {
  allowConsoleErrors(failedRequest('/api/panel'));
  await panel.api.put('/news/wersja', noteFields('wersja'));
  const { page } = await panel.open('/tresc/aktualnosci/wersja');
  await clickButton(page, 'Historia');
  await clickButton(page, 'Wczytaj');
  await colleagueSaves('wersja', { title: 'Jej' });
  await confirm(page);
  await expect.poll(async () => (await stored('wersja')).pl.title).toBe('Tytuł wersja');

  await page.getByRole('status').getByText('Zapisywanie').waitFor({ state: 'hidden' });
  await panel.api.send('DELETE', '/news/wersja');
  await comeBack(page);
  await page.getByText('usunął ten wpis').waitFor();
  expect(await page.getByText('Opublikowany', { exact: true }).count()).toBe(0);
});

it('tells on any screen of a save, a picture or a publication that failed', async () => {
  allowConsoleErrors(failedRequest('/api/panel'));
  const page = await openNote('awaria');
  const hold = (url) => new Promise((held) => void page.route(url, held, { times: 1 }));
  async function failElsewhere(request, words) {
    await goTo(page, 'Przegląd');
    await (await request).abort();
    await page.getByRole('alert').filter({ hasText: words }).getByRole('link').click();
  }

  await page.route(/draft|note-choices/, (route) => route.abort());
  const saving = hold('**/draft');
  await box(page, 'Treść').fill('Bez sieci');
  await failElsewhere(saving, 'nie są zapisane');
  expect(await box(page, 'Treść').textContent()).toBe('Bez sieci');
  await page.unrouteAll();
  await page.getByText('Szkic zapisany').waitFor();

  const uploading = hold('**/files?*');
  await pasteFromWord(box(page, 'Treść'));
  await page.getByRole('link', { name: 'Wszystkie wpisy' }).click();
  await page.getByRole('link', { name: 'Tytuł awaria' }).waitFor();
  await failElsewhere(uploading, 'brakuje obrazów');
  await page.getByText('Pominięte obrazy: 1. Brak połączenia').waitFor();
  await clickButton(page, 'Zamknij komunikat');

  await page.getByText('Szkic zapisany').waitFor();
  const publishing = hold('**/news/awaria');
  await clickButton(page, 'Opublikuj');
  await failElsewhere(publishing, 'mógł nie zostać opublikowany');
  await page.getByText('Brak połączenia').waitFor();
});

it.each([
  ['a note', '/tresc/aktualnosci/wyloguj', (page) => box(page, 'Tytuł').fill('Nowy')],
  [
    'a text',
    '/tresc?strona=home',
    (page) => clickInPreview(page, 'home.hero.lead').then(() => page.keyboard.type('Nowy')),
  ],
  [
    'a banner',
    '/partnerzy/baner?partner=Sklep',
    (page) => box(page, 'Administrator danych').fill('Nowy'),
  ],
])('asks before a logout throws away %s that is not saved', async (what, path, type) => {
  allowConsoleErrors(failedRequest('/api/panel'));
  await panel.api.put('/news/wyloguj', noteFields('wyloguj'));
  if (what === 'a banner') await addPartner(panel.database, 'Sklep', ['https://sklep.example']);
  const { page } = await panel.open(path, { as: await panel.addStaff(what.slice(2)) });
  await page.route('**/draft', (route) => route.abort());
  await type(page);
  await goTo(page, 'Przegląd');
  await page.getByRole('alert').getByText('nie są zapisane').waitFor();
  await clickButton(page, 'Wyloguj');
  await page.getByRole('dialog').getByText('nie są zapisane').waitFor();
  expect(await axeViolations(page, 'dialog')).toEqual([]);
  await confirm(page);
  await page.getByLabel('Nazwa użytkownika').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});
