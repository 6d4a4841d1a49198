import { beforeEach, expect, test } from 'vitest';
import { axeViolations, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import {
  enter,
  goTo,
  panelSuite,
  clickButton,
  scrollsSideways,
  settled,
} from '#testing/browser/panel-suite';

const suite = panelSuite();
const PERSON = 'Adres e-mail osoby';
const RECEIPT = 'Identyfikator potwierdzenia';

beforeEach(async () => {
  await suite.database.messages.deleteMany({});
  const staff = { state: 'pending', attempts: 1, deferred: ['szef@example.com'] };
  await suite.addMessage({ deliveries: { staff } });
});

const card = (page, name = 'Dane jednej osoby') => page.getByRole('region', { name });

test('a result names its subject, and goes when the field changes', async () => {
  const { page } = await suite.open('/rodo');
  await enter(page, PERSON, 'jan@example.com');
  await page.locator('.row').waitFor();
  expect.soft(await card(page).innerText()).toContain('jan@example.com');
  await page.getByLabel(PERSON).fill('ewa@example.com');
  expect.soft(await card(page).innerText()).not.toMatch(/Pobierz|Usuń dane|Testowy/);

  await enter(page, RECEIPT, 'pierwszy');
  await page.getByText('Nie ma potwierdzenia').waitFor();
  expect.soft(await card(page, 'Potwierdzenie zgody').innerText()).toContain('pierwszy');
  await page.getByLabel(RECEIPT).fill('drugi');
  expect(await card(page, 'Potwierdzenie zgody').innerText()).not.toContain('Nie ma');
});

test('an answer that arrives after the field has changed is not shown', async () => {
  const { page } = await suite.open('/rodo');
  const asked = new Promise((resolve) => page.route('**/person/find', resolve, { times: 1 }));
  await enter(page, PERSON, 'jan@example.com');
  const route = await asked;
  await page.getByLabel(PERSON).fill('ewa@example.com');
  await Promise.all([page.waitForEvent('requestfinished'), route.continue()]);
  await settled(page);
  expect(await card(page).innerText()).not.toMatch(/Pobierz|Testowy/);
});

test.each(['again', 'cancel'])(
  'copies are named before an erasure, and after its answer is lost (%s)',
  async (next) => {
    allowConsoleErrors(failedRequest('/person/erase'));
    const { page } = await suite.open('/rodo', { viewport: PHONE });
    const lose = async (route) => (await route.fetch(), route.abort());
    await page.route('**/person/erase', lose, { times: 1 });
    await enter(page, PERSON, 'jan@example.com');
    await clickButton(page, 'Usuń dane');
    expect(await page.getByRole('dialog').innerText()).toContain('E-mail do zespołu');
    await enter(page, 'Wpisz ten adres', 'jan@example.com');
    await page.getByRole('dialog').getByText('Brak połączenia').waitFor();
    await clickButton(page, next === 'again' ? 'Usuń bezpowrotnie' : 'Anuluj');

    const result = card(page).getByRole('alert').filter({ hasText: 'jan@example.com' });
    expect(await result.innerText()).toMatch(/nie ma już[^]*E-mail do zespołu/);
    expect(await page.getByLabel(PERSON).inputValue()).toBe('');
    expect([await axeViolations(page), await scrollsSideways(page)]).toEqual([[], false]);
  },
);

test('an erasure of nothing does not say that no copy was sent', async () => {
  await suite.database.messages.updateMany({}, { $set: { deliveries: {} } });
  const { page } = await suite.open('/rodo');
  await enter(page, PERSON, 'jan@example.com');
  await clickButton(page, 'Usuń dane');
  await suite.database.messages.deleteMany({});
  await enter(page, 'Wpisz ten adres', 'jan@example.com');
  expect(await card(page).getByRole('alert').innerText()).not.toMatch(/kopi|usunięte/i);
});

test('lookups and a search survive leaving, in memory only, until their person is erased', async () => {
  const { page } = await suite.open();
  const search = page.getByLabel('Szukaj w wiadomościach');
  await search.fill('testowy');
  await goTo(page, 'RODO');
  await enter(page, RECEIPT, 'testowy-1');
  await enter(page, PERSON, 'jan@example.com');
  await page.locator('.row').click();
  expect(await search.inputValue()).toBe('testowy');
  await page.goBack();
  expect(await page.getByLabel(PERSON).inputValue()).toBe('jan@example.com');
  expect(await page.getByLabel(RECEIPT).inputValue()).toBe('testowy-1');
  const kept = () => JSON.stringify([location.href, history.state, localStorage, sessionStorage]);
  expect(await page.evaluate(kept)).not.toMatch(/jan|testowy/);

  await clickButton(page, 'Usuń dane');
  await enter(page, 'Wpisz ten adres', 'jan@example.com');
  await page.getByText('Dane usunięte').waitFor();
  await goTo(page, 'Wiadomości');
  expect(await search.inputValue()).toBe('');
  await page.goBack();
  expect(await page.getByLabel(PERSON).inputValue()).toBe('');
  expect(await card(page).innerText()).not.toContain('jan@');
});
