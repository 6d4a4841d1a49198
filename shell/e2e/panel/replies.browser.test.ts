/** @module-tag release */
import { afterEach, beforeAll, expect, test } from 'vitest';
import { newId } from '#platform/new-id';
import { PASSWORD } from '#testing/api/staff-app';
import { axeViolations, PHONE } from '#testing/browser/browser';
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

const suite = panelSuite({ mail: true });
let bartek;

beforeAll(async () => {
  bartek = await suite.addStaff('bartek', { role: 'consultant', email: 'bartek@firma.example' });
});
afterEach(() => void (suite.smtp.faults.recipient = undefined));

const field = (page) => page.getByLabel('Treść odpowiedzi');
const repliesTo = (id) =>
  suite.smtp.mails.filter(({ messageId }) => messageId.startsWith(`<${id}.reply.`));
const stored = (_id) => suite.database.messages.findOne({ _id });
const answered = (page) => page.getByRole('article').getByText('Odpowiedziano').waitFor();

async function startReply(text, { message = {}, ...options } = {}) {
  const id = await suite.addMessage({
    deliveries: {},
    contact: { email: `${newId()}@example.com` },
    ...message,
  });
  const { page } = await suite.open(`/wiadomosci/${id}`, options);
  await clickButton(page, 'Odpowiedz');
  await page.keyboard.insertText(text);
  return { id, page };
}

async function expectAccessible(page) {
  await settled(page);
  expect(await axeViolations(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
}

test('a double click sends one reply, and the screen follows it out', async () => {
  const { id, page } = await startReply('Oferta jutro.');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Wyślij odpowiedź' }).dblclick();
  await answered(page);
  await page.locator(`.row[data-id="${id}"]`).getByText('Odpowiedziano').waitFor();
  expect(repliesTo(id)).toHaveLength(1);
  expect(await field(page).count()).toBe(0);
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(await page.evaluate(() => document.activeElement.textContent)).toMatch(/^Historia sprawy/);
  expect(await page.evaluate(() => sessionStorage.redutaPanelDrafts)).not.toContain('Oferta');
});

test('a reply whose answer is lost is shown as sent, and leaves no draft to send again', async () => {
  allowConsoleErrors(failedRequest('/replies'));
  const { id, page } = await startReply('Oferta jutro.');
  await page.route('**/replies', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await clickButton(page, 'Wyślij odpowiedź');
  await answered(page);
  expect([await field(page).count(), await page.getByRole('alert').count()]).toEqual([0, 0]);
  expect(repliesTo(id)).toHaveLength(1);
});

test('a draft survives a reload and an expired login, but not another person or a logout', async () => {
  allowConsoleErrors(failedRequest('/api/panel/'));
  const { page } = await startReply('Poufny szkic');
  const isKept = () => page.evaluate(() => JSON.stringify(sessionStorage).includes('Poufny'));
  async function logInAgain(username) {
    await page.context().clearCookies();
    await page.reload();
    await submitLogin(page, PASSWORD, username);
    await page.getByRole('article').waitFor();
  }
  await page.reload();
  expect(await field(page).inputValue()).toBe('Poufny szkic');
  await logInAgain('anna');
  expect(await field(page).inputValue()).toBe('Poufny szkic');

  await logInAgain('bartek');
  expect([await field(page).count(), await isKept()]).toEqual([0, false]);
  await page.getByLabel('Nowa notatka').fill('Poufny dopisek');
  expect(await isKept()).toBe(true);
  await clickButton(page, 'Wyloguj');
  await page.getByLabel('Nazwa użytkownika').waitFor();
  expect(await isKept()).toBe(false);
});

test("a colleague's answer is announced, also after a reload, and sending then asks first", async () => {
  allowConsoleErrors(failedRequest('/replies'));
  const { id, page } = await startReply('Moja odpowiedź');
  // The screen must not learn of it by a poll first.
  await page.route(
    '**/replies',
    async (route) => {
      await bartek.post(`/messages/${id}/replies`, { id: 'bartka', text: 'Odpowiedź Bartka' });
      await route.continue();
    },
    { times: 1 },
  );
  await clickButton(page, 'Wyślij odpowiedź');
  const warning = page.getByRole('alert').getByText(/W międzyczasie pojawiła się odpowiedź/);
  await warning.waitFor();
  await page.reload();
  await warning.waitFor();

  await clickButton(page, 'Wyślij odpowiedź');
  await page.getByRole('dialog').getByText('bartek').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect((await stored(id)).replies).toHaveLength(1);
  await clickButton(page, 'Wyślij odpowiedź');
  await clickButton(page, 'Wyślij mimo to');
  await expect.poll(() => repliesTo(id)).toHaveLength(2);
});

test('a refused reply is said in words, in the message and above the inbox, and can be sent again', async () => {
  suite.smtp.faults.recipient = () => 550;
  const { id, page } = await startReply('Oferta jutro.', { viewport: PHONE });
  await clickButton(page, 'Wyślij odpowiedź');
  await page.getByRole('alert').getByText('Odpowiedź nie dotarła do klienta').waitFor();
  expect(await page.locator('.timeline').innerText()).toMatch(
    /Serwer poczty odrzucił adres \(kod\s550\)/,
  );
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Wróć do listy' }).click();
  await expectAccessible(page);
  await page.getByRole('alert').getByRole('link', { name: 'Jan Testowy' }).click();
  suite.smtp.faults.recipient = undefined;
  await clickButton(page, 'Wyślij ponownie');
  await answered(page);
  expect(repliesTo(id)).toHaveLength(1);
});

test('a saved reply is written in the panel, filled in, and not sent with a blank unseen', async () => {
  const { page } = await startReply('Na początek:', { viewport: PHONE });
  await page.getByRole('link', { name: 'Dodaj szablon odpowiedzi' }).click();
  await clickButton(page, 'Nowy szablon');
  await page.keyboard.insertText('Oferta');
  await page.getByLabel('Treść szablonu').fill('{imię} {nazwisko}, {firma}');
  await expectAccessible(page);
  await clickButton(page, 'Zapisz szablon');
  await page.getByRole('heading', { name: 'Oferta' }).waitFor();
  await expectAccessible(page);

  await page.goBack();
  await clickButton(page, 'Wstaw szablon: Oferta');
  await clickButton(page, 'Wstaw szablon: Oferta');
  expect(await field(page).inputValue()).toBe('Na początek:\n\nJan Testowy, {firma}');
  await clickButton(page, 'Wyślij odpowiedź');
  await page.getByRole('dialog').getByText('pole do uzupełnienia: {firma}').waitFor();
});

test('an enquiry is handed over by keyboard, and the colleague gets a mail', async () => {
  const id = await suite.addMessage({ deliveries: {} });
  const { page } = await suite.open(`/wiadomosci/${id}`);
  await page.getByRole('button', { name: 'Przekaż' }).press('Enter');
  await page.getByRole('radio', { name: /bartek/ }).press('Space');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.getByText('Prowadzi bartek').waitFor();
  await expect
    .poll(() => suite.smtp.mails.find(({ messageId }) => messageId.startsWith(`<${id}.handover`)))
    .toMatchObject({ recipients: ['bartek@firma.example'] });
});

test('erasing a person takes the drafts for them, and no others', async () => {
  allowConsoleErrors(failedRequest('/api/panel/messages/'));
  const { id, page } = await startReply('Poufny szkic');
  await page.goto(`/panel/wiadomosci/${await suite.addMessage({ deliveries: {} })}`);
  await page.getByLabel('Nowa notatka').fill('Inna sprawa');
  const { email } = await stored(id);
  await goTo(page, 'RODO');
  await enter(page, 'Adres e-mail osoby', email);
  await clickButton(page, /^Usuń/);
  await enter(page, 'Wpisz ten adres, aby potwierdzić', email);
  const drafts = () => page.evaluate(() => sessionStorage.redutaPanelDrafts);
  await expect.poll(drafts).not.toContain('Poufny');
  expect(await drafts()).toContain('Inna sprawa');
});

test('a saved reply that is being written outlasts an expired login', async () => {
  allowConsoleErrors(failedRequest('/api/panel/'));
  const { page } = await suite.open('/wiadomosci/szablony');
  await clickButton(page, 'Nowy szablon');
  await page.keyboard.insertText('Termin');
  await page.getByLabel('Treść szablonu').fill('Długi tekst');
  await page.context().clearCookies();
  await clickButton(page, 'Zapisz szablon');
  await submitLogin(page);
  expect(await page.getByLabel('Treść szablonu').inputValue()).toBe('Długi tekst');
});

test('a failed read does not pass for a server without mail', async () => {
  allowConsoleErrors(failedRequest('/context'));
  const { page } = await startReply('Szkic');
  await page.route('**/context', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await page.reload();
  await clickButton(page, 'Spróbuj ponownie');
  expect(await field(page).inputValue()).toBe('Szkic');
});

test('a colleague’s failed reply is not called an answer, and the focus stays in the history', async () => {
  suite.smtp.faults.recipient = () => 550;
  const { id, page } = await startReply('Szkic');
  await bartek.post(`/messages/${id}/replies`, { id: 'bartka', text: 'Odpowiedź Bartka' });
  await expect.poll(async () => (await stored(id)).replies[0].delivery.state).toBe('failed');
  await clickButton(page, 'Odśwież');
  await page.getByText('Odpowiedź nie dotarła do klienta').waitFor();
  expect.soft(await page.getByText('W międzyczasie').count()).toBe(0);

  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await clickButton(page, 'Anuluj wysyłkę');
  await expect.poll(focused).toMatch(/^Anulowano/);
  await clickButton(page, 'Usuń szkic');
  await clickButton(page.getByRole('dialog'), 'Usuń szkic');
  await expect.poll(focused).toMatch(/^Historia sprawy/);
});
