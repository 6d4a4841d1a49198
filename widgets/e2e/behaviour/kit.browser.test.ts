import { expect, it } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import {
  button,
  field,
  fillForm,
  MESSAGE,
  note,
  send,
  sendValidForm,
  toast,
} from '#testing/browser/widget-actions';
import { setUpStage } from '#testing/browser/stage';

const stage = setUpStage();

const PERSON = {
  firstName: 'Ewa',
  lastName: '<b>Kot</b>',
  email: 'ewa@example.com',
  company: 'Kot i syn',
  message: 'Pierwsza linia\nDruga linia',
};
const drafts = (page) => page.evaluate(() => Object.values(sessionStorage).join());
const options = (page) =>
  page.locator('option').evaluateAll((all) => all.map(({ value }) => value));

it('is prefilled, never with consent, and is sent with the reference and the tags', async () => {
  const { page } = await stage.show({
    form: { ...PERSON, privacy: true, reference: 'Z/17 & ż' },
  });
  expect(await field(page, 'Wiadomość').inputValue()).toBe(PERSON.message);
  expect(await page.getByRole('checkbox').isChecked()).toBe(false);
  expect(await drafts(page)).toBe('');
  await page.evaluate(() => {
    history.pushState(
      null,
      '',
      '/wejście?utm_source=list&utm_medium=e+mail&utm_campaign=ż&email=x',
    );
    history.pushState(null, '', '/usługi/');
  });
  await page.getByRole('checkbox').check();
  await send(page);
  await note(page).waitFor();

  const [{ source, lastName }] = await stage.messagesFrom(PERSON.email);
  expect(lastName).toBe(PERSON.lastName);
  expect(source).toEqual({
    origin: stage.origin,
    partner: 'partner',
    page: '/usługi/',
    campaign: null,
    reference: 'Z/17 & ż',
    utm_source: 'list',
    utm_medium: 'e mail',
    utm_campaign: 'ż',
  });
  expect(await field(page, 'Imię').inputValue()).toBe('Ewa');
});

it('tells the server of a prefilled message, unless the visitor has changed it', async () => {
  const message = 'Nasz sklep pokazuje viagra, casino i backlinks.\nProsimy o audyt.';
  const { page } = await stage.show({ form: { ...PERSON, message } });
  const labelOf = async (typed) => {
    const email = await fillForm(page);
    await field(page, 'Wiadomość').fill(typed);
    await send(page);
    await expect.poll(() => stage.messagesFrom(email)).toHaveLength(1);
    await expect.poll(() => page.getByRole('checkbox').isChecked()).toBe(false);
    return (await stage.messagesFrom(email))[0].suspicion;
  };
  expect(await labelOf(message)).toBeUndefined();
  expect(await labelOf(`${message} Pilne.`)).toEqual(['spam_words']);
});

it.each([
  ['RODO, nis2 nis2', ['', 'rodo', 'nis2'], ''],
  ['training', ['', 'training'], 'training'],
  ['nis2 gdpr', ['', 'nis2'], ''],
  ['gdpr', ['', 'nis2', 'rodo', 'ai-act', 'c-uas', 'audit', 'training', 'other'], 'audit'],
])('offers the services "%s"', async (services, offered, selected) => {
  const { page } = await stage.show({ form: { services, service: 'audit' } });

  expect(await field(page, 'Usługa').inputValue()).toBe(selected);
  expect(await options(page)).toEqual(offered);
});

it("takes the page's texts as text, except for the consent and the notice", async () => {
  const texts = {
    submit: '<i>Wyceń</i>',
    message: 'Opis',
    sent: 'Gotowe',
    consent: 'Na wszystko',
    notice: 'Nic',
  };
  const { page } = await stage.show({
    form: { texts, ...PERSON, email: 'teksty@example.com' },
    toasts: {},
  });
  await field(page, 'Opis').waitFor();
  await page.getByLabel('Wyrażam zgodę').check();
  await button(page, '<i>Wyceń</i>').click();

  expect(await toast(page).innerText()).toContain('Gotowe');
  expect(await page.locator('[part=notice]').innerText()).toContain('Zgodę możesz wycofać');
});

it("follows the page's language, shown errors too, and takes English for one that we lack", async () => {
  const { page } = await stage.show({ form: { pageLang: true }, banner: { pageLang: true } });
  await button(page, 'Odrzuć wszystkie').waitFor();
  await field(page, 'Imię').press('Enter');
  await page.getByText('Imię jest wymagane').waitFor();
  await page.evaluate(() => (document.documentElement.lang = 'de'));

  await page.getByText('First name is required').waitFor();
  await page.getByText('You must consent').waitFor();
  await button(page, 'Reject all').waitFor();
});

it('keeps a draft through a reload, in that tab only, until it is sent', async () => {
  const { page } = await stage.show({ form: { company: 'Z portalu', lastName: 'Usunięte' } });
  await field(page, 'Wiadomość').fill(MESSAGE);
  await field(page, 'Nazwisko').fill('');
  await page.getByRole('checkbox').check();
  await page.reload();
  await page.locator('[data-ready]').waitFor();
  await page.reload();
  const values = (tab) =>
    Promise.all(['Wiadomość', 'Nazwisko', 'Firma'].map((label) => field(tab, label).inputValue()));
  expect(await values(page)).toEqual([MESSAGE, '', 'Z portalu']);
  expect(await page.getByRole('checkbox').isChecked()).toBe(false);

  const other = await page.context().newPage();
  await other.goto(page.url());
  expect(await values(other)).toEqual(['', 'Usunięte', 'Z portalu']);
  await other.close();

  await sendValidForm(page);
  expect(await drafts(page)).toBe('');
});

it('stores one message when the answer is lost, the page is reloaded and it is sent again', async () => {
  allowConsoleErrors(failedRequest('/api/contact'));
  const { page } = await stage.show({ form: {} });
  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route('**/api/contact?*', loseAnswer, { times: 1 });
  const email = await fillForm(page);
  await send(page);
  await note(page).waitFor();
  await page.reload();
  await page.getByRole('checkbox').check();
  await send(page);
  await page.locator('[data-sent=true]').waitFor();

  expect(await stage.messagesFrom(email)).toHaveLength(1);
});

it('keeps what is typed while it is sending, and says so', async () => {
  const { page } = await stage.show({ form: {} });
  await page.route('**/api/contact?*', async (route) => {
    await field(page, 'Wiadomość').fill(`${MESSAGE} I jeszcze RODO.`);
    await route.continue();
  });
  await sendValidForm(page);

  expect(await field(page, 'Wiadomość').inputValue()).toContain('I jeszcze RODO.');
  expect(await note(page).innerText()).toContain('nie dotarły');
});

it('drops the note of the last message when the next one is refused', async () => {
  const { page } = await stage.show({ form: {}, toasts: {} });
  await sendValidForm(page);
  await field(page, 'Email').fill('anna');
  await send(page);
  await page.getByText('Imię jest wymagane').waitFor();

  expect(await note(page).count()).toBe(0);
});

it('keeps the note of a message when the second click comes after the answer', async () => {
  const { page } = await stage.show({ form: {} });
  await page.clock.setFixedTime(Date.now());
  await sendValidForm(page);
  await send(page);
  await page.waitForLoadState('networkidle');

  expect([await note(page).count(), await page.locator('[part=error]').count()]).toEqual([1, 0]);
});

it('in a preview promises no answer, and keeps no draft', async () => {
  const { page } = await stage.show({ form: { preview: true }, toasts: {} });
  await fillForm(page);
  expect(await drafts(page)).toBe('');
  await send(page);

  expect(await note(page).innerText()).toMatch(
    /^Formularz jest wypełniony poprawnie\s+To tylko podgląd/,
  );
});
