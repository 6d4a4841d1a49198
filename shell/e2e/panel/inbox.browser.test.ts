import { beforeEach, expect, test } from 'vitest';
import { hoursAgo } from '#testing/api/staff-app';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { enter, panelSuite, clickButton } from '#testing/browser/panel-suite';
import { fillForm, formIsLive, sampleEnquiry, sendForm } from '#testing/browser/site-form';

const suite = panelSuite();

beforeEach(() => suite.database.messages.deleteMany({}));

const rows = (page) => page.locator('.row').allTextContents();

function recordRequests(page) {
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  return urls;
}

test('time turns a message overdue on screen, and the refresh button reads the list again', async () => {
  await suite.addMessage({ createdAt: hoursAgo(21.5) });
  const { page } = await suite.open();
  await page.clock.install();
  await page.reload();
  await expect.poll(() => rows(page)).toEqual([expect.stringMatching(/Jeszcze 2\sgodz/)]);

  await page.clock.fastForward('04:00:00');
  await expect.poll(() => rows(page)).toEqual([expect.stringMatching(/1\sgodz. po terminie/)]);
  expect(await page.locator('.row[data-overdue]').count()).toBe(1);
  await suite.addMessage();
  await clickButton(page, 'Odśwież');
  await expect.poll(() => rows(page)).toHaveLength(2);
});

test.each([
  ['a page', '<html><head><title>502 Bad Gateway</title></head><body>nginx</body></html>'],
  ['nothing', ''],
])('a proxy that answers with %s is described in Polish', async (_, body) => {
  allowConsoleErrors(failedRequest('/api/panel/messages'));
  const { page } = await suite.open('/rodo');
  await page.route('**/api/panel/messages?*', (route) => route.fulfill({ status: 502, body }));
  await page.getByRole('link', { name: 'Wiadomości' }).click();
  expect(await page.getByRole('alert').locator('p').innerText()).toBe(
    '502: Serwer jest chwilowo niedostępny. Spróbuj ponownie za chwilę.',
  );
});

test.each(['Wyczyść filtry', 'Usuń wszystkie filtry'])(
  '"%s" clears the search too',
  async (name) => {
    await suite.addMessage();
    const { page } = await suite.open('?service=nis2');
    const search = page.getByLabel('Szukaj w wiadomościach');
    await search.fill('nikt');
    await page.getByText(name).click();
    expect(await search.inputValue()).toBe('');
    await expect.poll(() => rows(page)).toHaveLength(1);
  },
);

test('an emptied list offers nothing to select, and the focus stays on the screen', async () => {
  await suite.addMessage();
  const { page } = await suite.open();
  await page.getByLabel('Zaznacz wszystkie').check();
  await clickButton(page, 'Do spamu');
  await page.getByText('Przeniesiono do spamu').waitFor();
  expect(await page.getByLabel('Zaznacz wszystkie').count()).toBe(0);
  await clickButton(page, 'Zamknij');
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('H1');
});

test('only those who may export see the button', async () => {
  const { page } = await suite.open();
  const buttons = () => page.getByRole('button', { name: 'Eksportuj' }).count();
  expect(await buttons()).toBe(1);
  const { body } = await suite.api.get('/session');
  await page.route('**/session', (route) =>
    route.fulfill({ json: { ...body, role: 'consultant' } }),
  );
  await page.reload();
  await page.getByText('Nie ma tu wiadomości').waitFor();
  expect(await buttons()).toBe(0);
});

test('beside the list only the pane scrolls, whatever it holds', async () => {
  const id = await suite.addMessage({ contact: { message: 'Długa wiadomość\n'.repeat(80) } });
  const { page } = await suite.open(`/wiadomosci/${id}`, {
    viewport: { width: 1280, height: 800 },
  });
  const overflow = () => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  await page.getByLabel('Nowa notatka').focus();
  expect(await overflow()).toBe(0);
  expect(await page.locator('.pane').evaluate((pane) => pane.scrollTop)).toBeGreaterThan(0);

  // Text for screen readers is positioned absolutely, and so escapes a box that only scrolls.
  await page.locator('.pane').evaluate((pane) => {
    Object.assign(pane.style, { position: 'static', containerType: 'normal' });
    pane.append(Object.assign(document.createElement('span'), { className: 'visually-hidden' }));
  });
  expect(await overflow()).toBe(0);
});

test('a failed read is tried once, shows the status, and can be tried again', async () => {
  allowConsoleErrors(failedRequest('/api/panel/messages'));
  const { page } = await suite.open('/widzety');
  let reads = 0;
  await page.route('**/api/panel/messages?*', (route) =>
    ++reads === 1 ? route.fulfill({ status: 502, body: 'Brama nie odpowiada' }) : route.continue(),
  );
  await page.getByRole('link', { name: 'Wiadomości' }).click();
  await page.getByRole('alert').getByText('502: Brama nie odpowiada').waitFor();
  expect(reads).toBe(1);
  await clickButton(page, 'Spróbuj ponownie');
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

test('erasing asks for the address again, and leaves no cached copy', async () => {
  allowConsoleErrors(failedRequest('/person/erase'), /ERR_INTERNET_DISCONNECTED/);
  await suite.addMessage();
  const { page } = await suite.open();
  await page.getByRole('link', { name: 'RODO' }).click();
  await enter(page, 'Adres e-mail osoby', 'JAN@example.com');
  await clickButton(page, 'Usuń dane');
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
