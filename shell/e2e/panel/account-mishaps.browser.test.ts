/** @module-tag release */
import { expect, test } from 'vitest';
import { codeOf, enrol } from '#testing/api/authenticator';
import { clientAfter, PASSWORD } from '#testing/api/staff-app';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { enter, panelSuite, clickButton } from '#testing/browser/panel-suite';

const suite = panelSuite();

const card = (page, name) => page.getByRole('region', { name, exact: true });

/** The server acts at once, but the page hears of it only after `release`. */
async function holdAnswer(page, url) {
  let release;
  let arrived;
  const released = new Promise((resolve) => (release = resolve));
  const done = new Promise((resolve) => (arrived = resolve));
  await page.route(url, async (route) => {
    const request = route.request();
    if (request.method() !== 'POST') return route.continue();
    const sent = { method: 'POST', headers: await request.allHeaders(), body: request.postData() };
    // Not `route.fetch`, which would hand the new cookie to the browser early.
    const answer = await fetch(request.url(), sent);
    arrived();
    await released;
    const headers = Object.fromEntries(answer.headers);
    await route.fulfill({ status: answer.status, headers, body: await answer.text() });
  });
  return { done, release };
}

test('a read that overlaps the new cookie does not take the recovery codes away', async () => {
  allowConsoleErrors(failedRequest('/api/panel/'));
  const { page } = await suite.open('/moje-konto', { as: await suite.addStaff('bartek') });
  await clickButton(page, 'Włącz weryfikację');
  await enter(page, 'Potwierdź swoim hasłem', PASSWORD);
  const key = (await page.locator('code').innerText()).replaceAll(' ', '');
  const { done, release } = await holdAnswer(page, '**/second-factor/confirm');
  await enter(page, 'Kod z aplikacji', codeOf(key));
  await done;
  await Promise.all([
    page.waitForResponse((response) => response.status() === 401),
    page.evaluate(() => dispatchEvent(new Event('focus'))),
  ]);
  release();
  await page.getByText('Zapisz kody zapasowe').waitFor();
});

test('recovery codes that were never saved are asked about until new ones are', async () => {
  const { client, key } = await enrol(suite.site.product.url, await suite.addStaff('celina'));
  const { page } = await suite.open('/moje-konto', { as: client });
  const warning = page.getByText('Nie potwierdzono zapisania kodów');
  await warning.waitFor();
  await clickButton(page, 'Nowe kody zapasowe');
  await page.getByLabel('Potwierdź swoim hasłem').fill(PASSWORD);
  await enter(page, 'Kod z aplikacji', codeOf(key, 1));
  await clickButton(page, 'Kody zapisane');
  await page.getByText('Pozostałe kody zapasowe').waitFor();
  expect(await warning.count()).toBe(0);
});

test('a login by recovery code leads to setting up a new phone', async () => {
  const { url } = suite.site.product;
  const { client, recoveryCodes } = await enrol(url, await suite.addStaff('darek'));
  const login = { username: 'darek', password: PASSWORD, code: recoveryCodes[0] };
  const { page } = await suite.open('', {
    as: clientAfter(url, await client.post('/session', login)),
  });
  await page.getByRole('link', { name: 'ustaw nowy' }).click();
  await clickButton(page, 'Zmień telefon');
  await enter(page, 'Potwierdź swoim hasłem', PASSWORD);
  await page.getByRole('img', { name: /Kod QR/ }).waitFor();
});

test('neither a double click nor Escape loses an invitation’s link', async () => {
  const { page } = await suite.open('/konta');
  const sent = [];
  page.on('request', (request) => request.method() === 'POST' && sent.push(request));
  await clickButton(page, 'Zaproś osobę');
  await page.getByLabel('Nazwa użytkownika').fill('edyta');
  await page.getByLabel('Potwierdź swoim hasłem').fill(PASSWORD);
  const { done, release } = await holdAnswer(page, '**/api/panel/accounts');
  await page.getByRole('button', { name: 'Utwórz link' }).dblclick();
  await done;
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  release();
  await page.getByText('Link dla konta edyta').waitFor();
  expect(sent).toHaveLength(1);
});

test('saving an address does not undo a change of role that was made meanwhile', async () => {
  await suite.addStaff('filip');
  const { page } = await suite.open('/konta');
  await clickButton(card(page, 'filip'), 'Edytuj');
  await suite.api.put('/accounts/filip', { role: 'marketing', password: PASSWORD });
  await page.getByLabel('Adres e-mail').fill('filip@firma.example');
  await enter(page, 'Potwierdź swoim hasłem', PASSWORD);
  await card(page, 'filip').getByText('filip@firma.example').waitFor();
  expect(await suite.database.users.findOne({ username: 'filip' })).toHaveProperty(
    'role',
    'marketing',
  );
});

test('a link used in a colleague’s browser does not lead into their inbox', async () => {
  const invitation = { username: 'gosia', role: 'marketing', password: PASSWORD };
  const { pathname, hash } = new URL((await suite.api.post('/accounts', invitation)).body.url);
  const { page } = await suite.open(pathname.replace('/panel', '') + hash);
  await enter(page, 'Nowe hasło', 'kot pije zimną kawę');
  await page.getByText('zalogowane jest konto anna').waitFor();
  expect(await page.getByRole('button', { name: 'Wyloguj' }).count()).toBe(1);
});
