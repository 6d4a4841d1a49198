import { beforeAll, expect, test } from 'vitest';
import { PASSWORD } from '#testing/api/staff-app';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { goTo, panelSuite, clickButton, settled, submitLogin } from '#testing/browser/panel-suite';

const suite = panelSuite();
let messagePath;

beforeAll(async () => void (messagePath = `/wiadomosci/${await suite.addMessage()}`));

const heading = (page, name) => page.getByRole('heading', { name, level: 1 }).waitFor();
const sections = (page) => page.getByRole('navigation').getByRole('link').allInnerTexts();

/** Marks the page's memory, which only a new load wipes. */
const mark = (page) => page.evaluate(() => void (window.marked = true));
const isMarked = (page) => page.evaluate(() => 'marked' in window);

// A request that the server refuses is a console error, and fails these.
test.each([
  ['admin', ['Wiadomości', 'Przegląd', 'Treść', 'Partnerzy', 'Widżety', 'RODO', 'Konta']],
  ['consultant', ['Wiadomości', 'Przegląd']],
  ['marketing', ['Przegląd', 'Treść', 'Partnerzy', 'Widżety']],
])('%s lands on the first of their sections, and is refused in none', async (role, names) => {
  const { page } = await suite.open('', { as: await suite.addStaff(role, { role }) });
  await heading(page, names[0]);
  expect(await sections(page)).toEqual(names);
  for (const name of names) {
    await goTo(page, name);
    await heading(page, name);
    await settled(page);
  }
});

test('a link to an enquiry shows marketing nothing of it', async () => {
  const as = await suite.addStaff('marta', { role: 'marketing' });
  const { page } = await suite.open(messagePath, { as });
  await heading(page, 'Brak dostępu');
  expect(await page.content()).not.toContain('Testowy');
});

test('a new role changes the panel at the first refusal', async () => {
  allowConsoleErrors(failedRequest('/api/panel/messages'), failedRequest('/api/panel/replies'));
  const as = await suite.addStaff('bartek', { role: 'consultant' });
  const { page } = await suite.open('', { as });
  await suite.api.put('/accounts/bartek', { role: 'marketing', password: PASSWORD });
  await clickButton(page, 'Odśwież');
  await heading(page, 'Przegląd');
  expect(await sections(page)).toEqual(['Przegląd', 'Treść', 'Partnerzy', 'Widżety']);
});

test('after an expiry the same person keeps the page, and another gets a new one', async () => {
  allowConsoleErrors(failedRequest('/api/panel/'));
  await suite.addStaff('darek');
  const { page } = await suite.open(messagePath, { as: await suite.addStaff('celina') });
  await mark(page);
  async function comeBackAs(username) {
    await page.context().clearCookies();
    await clickButton(page, 'Odśwież');
    await submitLogin(page, PASSWORD, username);
    await page.getByRole('link', { name: `Moje konto ${username}` }).waitFor();
    await page.getByRole('article').waitFor();
  }

  await comeBackAs('celina');
  expect(await isMarked(page)).toBe(true);
  await comeBackAs('darek');
  expect(await isMarked(page)).toBe(false);
});

test('a tab follows a change of person that was made in another', async () => {
  allowConsoleErrors(failedRequest('/api/panel/'));
  await suite.addStaff('filip', { role: 'marketing' });
  const { page } = await suite.open(messagePath, { as: await suite.addStaff('ewa') });
  const other = await page.context().newPage();
  await other.goto('/panel');
  await clickButton(other, 'Wyloguj');
  await submitLogin(other, PASSWORD, 'filip');
  await heading(other, 'Przegląd');

  await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await heading(page, 'Brak dostępu');
  expect(await page.content()).not.toContain('Testowy');
});

test('logging out wipes the page even if the login has already ended', async () => {
  allowConsoleErrors(failedRequest('/api/panel/'));
  const { page } = await suite.open(messagePath, { as: await suite.addStaff('gosia') });
  await mark(page);
  await suite.api.post('/accounts/gosia/end-logins');
  await clickButton(page, 'Wyloguj');
  await heading(page, 'Logowanie');
  expect(await isMarked(page)).toBe(false);
});
