import { beforeEach, expect, test } from 'vitest';
import { ageLogins, PASSWORD } from '#testing/api/staff-app';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { enter, panelSuite, clickButton } from '#testing/browser/panel-suite';

const suite = panelSuite();
const email = 'ewa@example.com';
const prompt = (page) => page.getByRole('dialog', { name: 'Podaj hasło ponownie' });

beforeEach(async () => {
  await ageLogins(suite.database, 15);
  allowConsoleErrors(failedRequest('/api/panel/'));
});

test('an erasure survives a cancel and a wrong password, and then goes on', async () => {
  await suite.addMessage({ contact: { email } });
  const { page } = await suite.open('/rodo');
  await enter(page, 'Adres e-mail osoby', email);
  await clickButton(page, 'Usuń dane');
  await enter(page, 'Wpisz ten adres', email);
  await prompt(page).waitFor();
  await page.keyboard.press('Escape');
  await page.getByText('wymaga ponownego podania hasła').waitFor();
  expect(await page.getByLabel('Wpisz ten adres').inputValue()).toBe(email);

  await clickButton(page, 'Usuń bezpowrotnie');
  await enter(page, 'Twoje hasło', 'nie to hasło');
  await prompt(page).getByText('To nie jest Twoje obecne hasło').waitFor();
  expect(await suite.database.messages.countDocuments()).toBe(1);

  await enter(page, 'Twoje hasło', PASSWORD);
  await page.getByText('Dane usunięte').waitFor();
  expect(await suite.database.messages.countDocuments()).toBe(0);
});

test('an export goes on in the chosen format', async () => {
  const { page } = await suite.open();
  await clickButton(page, 'Eksportuj');
  await page.getByLabel('Format').selectOption('json');
  await clickButton(page, 'Pobierz plik');
  const download = page.waitForEvent('download');
  await enter(page, 'Twoje hasło', PASSWORD);
  expect((await download).suggestedFilename()).toMatch(/\.json$/);
});

test("a proof's own tab asks for the password, and then shows it", async () => {
  const categories = { necessary: true, functional: false, analytics: false, marketing: false };
  const receipt = { id: 'receipt-1', categories, revision: 1, gpc: false, timestamp: new Date() };
  const { page } = await suite.open();
  await page.request.post('/api/consent', { data: receipt });
  await page.goto('/api/panel/receipts/proof?id=receipt-1');
  await enter(page, 'Twoje hasło', PASSWORD);
  await page.getByText('receipt-1').first().waitFor();
  expect(await suite.database.auditLog.countDocuments({ action: 'export_proof' })).toBe(1);
});
