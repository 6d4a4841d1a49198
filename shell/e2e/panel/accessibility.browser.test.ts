import { beforeAll, expect, test } from 'vitest';
import { seedDemo } from '#api/ops/demo/seed-demo';
import { axeViolations, DESKTOP, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import {
  enter,
  goTo,
  panelSuite,
  clickButton,
  scrollsSideways,
  settled,
  submitLogin,
} from '#testing/browser/panel-suite';

const suite = panelSuite();

beforeAll(() => seedDemo(suite, 'anna'));

async function check(page, state) {
  await settled(page);
  // The frame holds the widgets, which have checks of their own.
  const violations = await axeViolations(page, { exclude: [['iframe']] });
  expect.soft(violations, state).toEqual([]);
  expect.soft(await scrollsSideways(page), state).toBe(false);
}

async function checkDialog(page, opener) {
  await clickButton(page, opener);
  await page.getByRole('dialog').waitFor();
  await check(page, opener);
  await page.keyboard.press('Escape');
}

const LOOKS = [
  ['desktop', 'light', DESKTOP],
  ['phone', 'dark', { ...PHONE, width: 320 }],
];

test.each(LOOKS)(
  'the inbox on a %s, %s',
  { timeout: 180_000 },
  async (_, colorScheme, viewport) => {
    const { page, problems } = await suite.open('', { colorScheme, viewport });
    await clickButton(page, 'Filtry');
    await check(page, 'list');
    await checkDialog(page, 'Eksportuj');
    await page.getByRole('link', { name: /Błąd wysyłki/ }).click();
    await page.getByRole('article').waitFor();
    await check(page, 'overdue message');
    await page.goto('/panel?status=spam');
    await page.getByRole('link', { name: /Fikcyjny/ }).click();
    await page.getByRole('article').waitFor();
    await check(page, 'quarantined message');
    expect(problems).toEqual([]);
  },
);

test.each(LOOKS)(
  'the other screens on a %s, %s',
  { timeout: 180_000 },
  async (_, colorScheme, viewport) => {
    const { page, problems } = await suite.open('/przeglad?weeks=24', { colorScheme, viewport });
    await check(page, 'overview');

    await goTo(page, 'Partnerzy');
    await check(page, 'partners');
    await checkDialog(page, 'Dodaj partnera');

    await goTo(page, 'Widżety');
    await clickButton(page, 'Baner cookies');
    await page.getByLabel('Kolory').selectOption('own');
    await page.getByLabel('Kolor akcentu').fill('#eeeeee');
    await check(page, 'snippet builder');

    await goTo(page, 'RODO');
    await enter(page, 'Adres e-mail osoby', 'jan.testowy@example.com');
    await enter(page, 'Identyfikator potwierdzenia', 'przyklad-1');
    await page.getByText('Sygnał GPC').waitFor();
    await check(page, 'a person and a receipt');
    await checkDialog(page, 'Usuń dane');
    expect(problems).toEqual([]);
  },
);

test.each(LOOKS.slice(1))(
  'login, empty and error states on a %s, %s',
  async (_, colorScheme, viewport) => {
    allowConsoleErrors(
      failedRequest('/api/panel/session'),
      failedRequest('/messages/usunieta'),
      /ERR_INTERNET_DISCONNECTED/,
    );
    const { page } = await suite.site.open({ colorScheme, viewport, reducedMotion: 'reduce' });
    await page.goto('/panel/wiadomosci/usunieta?to=2020-01-01');
    await submitLogin(page, 'wrong password');
    await page.getByRole('alert').getByText('Nieprawidłowa nazwa użytkownika lub hasło.').waitFor();
    await check(page, 'refused login');
    await submitLogin(page);
    await page.getByText('Nie ma takiej wiadomości').waitFor();
    await check(page, 'nothing found');
    await page.context().setOffline(true);
    await goTo(page, 'Przegląd');
    await page.getByRole('alert').getByText('Brak połączenia z serwerem').waitFor();
    await check(page, 'offline');
    await page.context().setOffline(false);
    await clickButton(page, 'Spróbuj ponownie');
    await page.getByRole('heading', { name: 'Przegląd', level: 1 }).waitFor();
  },
);

test("a rare screen's code is fetched when it is opened, and its heading takes the focus", async () => {
  const { page } = await suite.open();
  const scripts = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  expect(await scripts()).not.toMatch(/-screen-/);
  await goTo(page, 'Partnerzy');
  await page.locator('h1:focus', { hasText: 'Partnerzy' }).waitFor();
  expect(await scripts()).toContain('partners-screen-');
});

test('a message is handled by keyboard alone, and the focus is never lost', async () => {
  const { page } = await suite.open('?status=new');
  const { keyboard } = page;
  const focused = () => page.evaluate(() => document.activeElement.textContent.trim());
  async function tabTo(text) {
    for (let presses = 0; presses < 30 && !(await focused()).startsWith(text); presses++) {
      await keyboard.press('Tab');
    }
    expect(await focused()).toContain(text);
  }

  await keyboard.press('Tab');
  expect(await focused()).toBe('Przejdź do treści');
  await keyboard.press('Enter');
  await tabTo('Eksportuj');
  await keyboard.press('Enter');
  await page.getByRole('dialog').waitFor();
  await keyboard.press('Escape');
  await expect.poll(focused).toBe('Eksportuj');

  await tabTo('Jan Testowy');
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await expect.poll(focused).toBe('Żaneta Próbna');
  await tabTo('Oznacz odpowiedź');
  await keyboard.press('Space');
  await expect.poll(focused).toBe('Cofnij oznaczenie odpowiedzi');
  await keyboard.press('Escape');
  await expect.poll(focused).toMatch(/^Żaneta Próbna.*Odpowiedziano/);
});
