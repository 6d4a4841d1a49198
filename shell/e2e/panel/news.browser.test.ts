import { expect, it } from 'vitest';
import { noteFields } from '#testing/api/proof';
import { axeViolations, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import {
  clickButton,
  panelSuite,
  scrollsSideways,
  submitLogin,
} from '#testing/browser/panel-suite';
import { pasteFromWord, wordMarkdown } from '#testing/browser/word-paste';

const panel = panelSuite({ env: {} });

const stored = async (id) => (await panel.api.get(`/news/${id}`)).body;
const box = (page, name) => page.getByRole('textbox', { name, exact: true });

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
  const live = async () => (await panel.database.notes.findOne({ _id: 'klik' })).live;
  expect((await live()).pl.body).toBe('Przed');

  const theirs = await stored('klik');
  await panel.api.put('/news/klik/draft', { ...theirs, en: theirs.pl });
  saving = hold();
  await box(page, 'Treść').fill('Dalej');
  await saving;
  await clickButton(page, 'Opublikuj');
  await box(page, 'Treść').focus();
  await (await saving).continue();
  await page.getByText('Wpis nie został opublikowany').waitFor();
  expect((await live()).en).toBeUndefined();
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
