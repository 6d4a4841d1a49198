import { readFile } from 'node:fs/promises';
import { beforeEach, expect, test } from 'vitest';
import { hoursAgo } from '../../../scripts/testing/api/staff-app';
import {
  fillForm,
  formIsLive,
  sampleEnquiry,
  sendForm,
} from '../../../scripts/testing/browser/site-form';
import {
  enter,
  panelSuite,
  press,
  settled,
  submitLogin,
} from '../../../scripts/testing/browser/panel-suite';

const suite = panelSuite();

beforeEach(() => suite.database.messages.deleteMany({}));

const rows = (page) => page.locator('.row').allTextContents();

function recordRequests(page) {
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  return urls;
}

test('filters live in the URL, search text never does, and the export follows both', async () => {
  await suite.addMessage({ contact: { service: 'nis2', company: 'Wodociągi Łódź' } });
  await suite.addMessage({ contact: { service: 'nis2', company: 'Gdańsk' } });
  await suite.addMessage({ contact: { service: 'rodo', company: 'Szpital Łódź' } });
  const { page } = await suite.open();
  const urls = recordRequests(page);

  await press(page, 'Filtry');
  await page.getByLabel('Usługa').selectOption('nis2');
  await page.getByLabel('Od dnia').pressSequentially('01012026');
  await page.getByRole('searchbox').fill('lodz');
  await expect.poll(() => rows(page)).toEqual([expect.stringContaining('Wodociągi')]);
  expect(new URL(page.url()).search).toBe('?service=nis2&from=2026-01-01');

  await press(page, 'Eksportuj');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Pobierz plik')]);
  expect(file.suggestedFilename()).toMatch(/^wiadomosci-.*\.csv$/);
  expect(
    (await readFile(await file.path(), 'utf8')).match(/^\ufeff|Wodociągi|Gdańsk|Szpital/g),
  ).toEqual(['\ufeff', 'Wodociągi']);

  await page.locator('.row').click();
  expect(await page.getByRole('searchbox').inputValue()).toBe('lodz');
  expect([page.url(), ...urls].join()).not.toContain('lodz');
  await page.reload();
  await expect.poll(() => rows(page)).toHaveLength(2);
});

test('older messages load on request', async () => {
  for (let count = 0; count < 27; count++) await suite.addMessage();
  const { page } = await suite.open();
  await press(page, 'Pokaż starsze');
  await expect.poll(() => rows(page)).toHaveLength(27);
  expect(await page.getByRole('button', { name: 'Pokaż starsze' }).count()).toBe(0);
});

test('time turns a message overdue on screen, but only the refresh button reads the list again', async () => {
  await suite.addMessage({ createdAt: hoursAgo(21.5) });
  const { page } = await suite.open();
  await page.clock.install();
  await page.reload();
  await expect.poll(() => rows(page)).toEqual([expect.stringMatching(/Jeszcze 2\sgodz/)]);
  await settled(page);
  const urls = recordRequests(page);

  await suite.addMessage();
  await page.clock.fastForward('04:00:00');
  await page.evaluate(() =>
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true })),
  );
  await expect.poll(() => rows(page)).toEqual([expect.stringMatching(/1\sgodz. po terminie/)]);
  expect(await page.locator('.row[data-overdue]').count()).toBe(1);
  expect(urls.filter((url) => !url.endsWith('/alarms'))).toEqual([]);
  await press(page, 'Odśwież');
  await expect.poll(() => rows(page)).toHaveLength(2);
});

test('a failed read is tried once, shows the status, and can be tried again', async () => {
  const { page } = await suite.open('/widzety');
  let reads = 0;
  await page.route('**/api/panel/messages?*', (route) =>
    ++reads === 1 ? route.fulfill({ status: 502, body: 'Brama nie odpowiada' }) : route.continue(),
  );
  await page.getByRole('link', { name: 'Wiadomości' }).click();
  await page.getByRole('alert').getByText('502: Brama nie odpowiada').waitFor();
  expect(reads).toBe(1);
  await press(page, 'Spróbuj ponownie');
  await page.getByText('Nie ma tu wiadomości').waitFor();
});

test('a form sent in another tab appears without a refresh', async () => {
  const { page } = await suite.open();
  const visitor = await page.context().newPage();
  const urls = recordRequests(visitor);
  await visitor.goto('/kontakt');
  await formIsLive(visitor);
  await fillForm(visitor, sampleEnquiry());
  await sendForm(visitor);
  await expect.poll(() => rows(page)).toEqual([expect.stringContaining('Żaneta')]);
  expect(urls.join()).not.toContain('/panel');
  expect(await visitor.locator('a[href*="/panel"]').count()).toBe(0);
});

test('a collision is explained, shows the colleague’s change, and keeps a typed note', async () => {
  const _id = await suite.addMessage();
  const { page } = await suite.open(`/wiadomosci/${_id}`);
  await page.getByLabel('Nowa notatka').fill('Oddzwonić jutro');
  await suite.database.messages.updateOne({ _id }, { $set: { assignee: 'bartek' } });

  await press(page, 'Zajmę się tym');
  await page.getByRole('alert').getByText('Tę sprawę prowadzi już bartek').waitFor();
  await press(page, 'Przejmij sprawę');
  await page.getByText('Prowadzi anna').waitFor();
  expect(await page.getByLabel('Nowa notatka').inputValue()).toBe('Oddzwonić jutro');
});

test('a link from mail survives logging in, a typed note an expiry, and nothing a logout', async () => {
  const id = await suite.addMessage();
  const { page } = await suite.site.open();
  await page.goto(`/panel/wiadomosci/${id}`);
  await submitLogin(page);
  await page.getByLabel('Nowa notatka').fill('Ważna uwaga');

  await page.context().clearCookies();
  await press(page, 'Dodaj notatkę');
  await submitLogin(page);
  await press(page, 'Dodaj notatkę');
  await page.getByRole('listitem').getByText('Ważna uwaga').waitFor();

  await press(page, 'Wyloguj');
  await page.getByLabel('Hasło').waitFor();
  await page.goBack();
  await page.getByLabel('Hasło').waitFor();
  expect(await page.content()).not.toContain('Testowy');
});

test('a quarantined message is released, and a failed delivery queued again', async () => {
  const webhook = { state: 'failed', attempts: 3, queuedAt: new Date(), lastError: 'HTTP 500' };
  const _id = await suite.addMessage({ trap: 'x', deliveries: { webhook } });
  const { page } = await suite.open(`/wiadomosci/${_id}`);
  await press(page, 'Zwolnij z kwarantanny');
  await press(page, 'Ponów teraz');
  await page.getByText('Wysyłka wróciła do kolejki').waitFor();
  expect(await suite.database.messages.findOne({ _id })).toMatchObject({
    status: 'new',
    deliveries: { webhook: { state: 'pending' } },
  });
});

test('erasing asks for the address again, and leaves no cached copy', async () => {
  await suite.addMessage();
  const { page } = await suite.open();
  await page.getByRole('link', { name: 'RODO' }).click();
  await enter(page, 'Adres e-mail osoby', 'JAN@example.com');
  await press(page, 'Usuń dane');
  await enter(page, 'Wpisz ten adres', 'inny@example.com');
  await page.getByRole('alert').getByText('Niczego nie usunięto').waitFor();
  await enter(page, 'Wpisz ten adres', 'jan@example.com');
  await page.getByText(/Dane usunięte \(1\swiadomość\)/).waitFor();
  await page.getByText('Usunięcie danych osoby').waitFor();

  await page.context().setOffline(true);
  await page.getByRole('link', { name: 'Wiadomości' }).click();
  await page.getByText('Nie udało się wczytać danych').waitFor();
  expect(await rows(page)).toEqual([]);
});
