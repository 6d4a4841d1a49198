/** @module-tag release */
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { addUser } from '#api/auth/accounts';
import { codeOf } from '#testing/api/authenticator';
import { startProduct } from '#testing/api/product';
import { PASSWORD } from '#testing/api/staff-app';
import { axeViolations, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import {
  enter,
  panelSuite,
  clickButton,
  scrollsSideways,
  settled,
  submitLogin,
} from '#testing/browser/panel-suite';

const NEW_PASSWORD = 'kot pije zimną kawę';
// The journeys themselves are Cypress's. Here each of their screens is checked on a small phone.
const look = { viewport: { ...PHONE, width: 320 }, colorScheme: 'dark' };
const name = 'phone';

const suite = panelSuite();

async function check(page, state) {
  await settled(page);
  expect.soft(await axeViolations(page), state).toEqual([]);
  expect.soft(await scrollsSideways(page), state).toBe(false);
}

const card = (page, name) => page.getByRole('region', { name, exact: true });
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

/** Takes the set-up as far as the recovery codes. */
async function enrolIn(page) {
  await clickButton(page, 'Włącz weryfikację');
  await enter(page, 'Potwierdź swoim hasłem', PASSWORD);
  await page.getByRole('img', { name: /Kod QR/ }).waitFor();
  await expect.poll(() => focused(page)).toMatch(/^Zeskanuj/);
  await check(page, 'QR code');
  const key = (await page.locator('code').innerText()).replaceAll(' ', '');
  await enter(page, 'Kod z aplikacji', codeOf(key));
  await expect.poll(() => focused(page)).toMatch(/^Zapisz kody zapasowe/);
  await check(page, 'recovery codes');
  return { key, codes: (await page.locator('pre').innerText()).split('\n') };
}

test('on a phone, the second factor is turned on and asked for', async () => {
  allowConsoleErrors(failedRequest('/api/panel/session'));
  const { page } = await suite.open('/moje-konto', { as: await suite.addStaff(name), ...look });
  await check(page, 'own account');
  const { key, codes } = await enrolIn(page);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Pobierz plik' }).click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toContain(codes.join('\n'));
  await clickButton(page, 'Kody zapisane');
  await expect.poll(() => focused(page)).toMatch(/^StanWłączona/);

  await clickButton(page, 'Wyloguj');
  await submitLogin(page, PASSWORD, name);
  await enter(page, 'Kod z aplikacji', codeOf(key, 5));
  await page.getByRole('alert').getByText('Kod jest nieprawidłowy').waitFor();
  await check(page, 'wrong code');
  await enter(page, 'Kod z aplikacji', codeOf(key, 1));

  await clickButton(page, 'Wyloguj');
  await submitLogin(page, PASSWORD, name);
  await clickButton(page, 'Użyj kodu zapasowego');
  await enter(page, 'Kod zapasowy', codes[0]);
  await page.getByRole('link', { name: 'Moje konto' }).click();
  await page.getByText('hasło i kod zapasowy').waitFor();

  await clickButton(page, 'Wyłącz');
  await page.getByLabel('Potwierdź swoim hasłem').fill(PASSWORD);
  await clickButton(page, 'Użyj kodu zapasowego');
  await check(page, 'turning off');
  await enter(page, 'Kod zapasowy', codes[1]);
  await page.getByRole('button', { name: 'Włącz weryfikację' }).waitFor();
});

test('on a phone, a colleague is invited, changed and removed', async () => {
  allowConsoleErrors(failedRequest('/password-link/(use|check)'), failedRequest('/panel/session'));
  const username = `żaneta.${name}@firma.example`;
  const { page } = await suite.open('/konta', look);
  await clickButton(page, 'Zaproś osobę');
  await page.getByLabel('Nazwa użytkownika').fill(username);
  await page.getByRole('radio', { name: /^Marketing/ }).check();
  await check(page, 'invitation');
  await enter(page, 'Potwierdź swoim hasłem', PASSWORD);
  await expect.poll(() => focused(page)).toMatch(/^Link dla konta żaneta/);
  await card(page, username).getByText('Czeka na ustawienie hasła').waitFor();
  await check(page, 'accounts');
  const link = await page.locator('pre').innerText();

  const { page: invited } = await suite.site.open(look);
  await invited.goto(link);
  await enter(invited, 'Nowe hasło', 'qwerty123456');
  await invited.getByRole('alert').getByText('łatwo odgadnąć').waitFor();
  await check(invited, 'weak password');
  await enter(invited, 'Nowe hasło', NEW_PASSWORD);
  await invited.getByRole('link', { name: 'Przejdź do logowania' }).click();
  await submitLogin(invited, NEW_PASSWORD, username);
  await invited.getByRole('heading', { name: 'Przegląd', level: 1 }).waitFor();
  await invited.goto(link);
  await invited.getByRole('heading', { name: 'Ten link już nie działa' }).waitFor();
  await check(invited, 'used link');

  await clickButton(card(page, username), 'Edytuj');
  await page.getByRole('radio', { name: /^Konsultant/ }).check();
  await enter(page, 'Potwierdź swoim hasłem', PASSWORD);
  await card(page, username).getByText('Konsultant').waitFor();
  await clickButton(card(page, username), 'Usuń');
  await clickButton(page, 'Usuń konto');
  await page.getByText(`Usunięcie konta: ${username}`).waitFor();
  expect(await card(page, username).count()).toBe(0);

  await page.getByLabel('Rodzaj wpisów').selectOption('Logowania');
  await card(page, 'Dziennik operacji').getByText(`${username} ·`).waitFor();
  expect(await page.getByText('Usunięcie konta').count()).toBe(0);
});

test('with STAFF_REQUIRE_2FA the panel opens only once the recovery codes are saved', async () => {
  allowConsoleErrors(failedRequest('/api/panel/session'));
  const env = { MONGODB_URI: suite.config.mongodbUri, STAFF_REQUIRE_2FA: '1' };
  const strict = await startProduct({ env });
  onTestFinished(strict.stop);
  await addUser(suite.database, 'celina', () => PASSWORD);
  const { page } = await suite.site.open({ viewport: PHONE });
  await page.goto(`${strict.url}/panel/partnerzy`);
  await submitLogin(page, PASSWORD, 'celina');
  await page.getByRole('heading', { name: 'Zabezpiecz konto' }).waitFor();
  await check(page, 'required');
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await otherTab.getByRole('heading', { name: 'Zabezpiecz konto' }).waitFor();
  await enrolIn(page);
  await otherTab.evaluate(() => dispatchEvent(new Event('focus')));
  await otherTab.getByRole('heading', { name: 'Partnerzy', level: 1 }).waitFor();

  // Coming back from a password manager reads the session again, which by now needs nothing.
  await Promise.all([
    page.waitForResponse('**/api/panel/session'),
    page.evaluate(() => dispatchEvent(new Event('visibilitychange'))),
  ]);
  await clickButton(page, 'Kody zapisane');
  await page.getByRole('heading', { name: 'Partnerzy', level: 1 }).waitFor();
});
