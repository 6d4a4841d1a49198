import { expect, it } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import {
  button,
  field,
  fillForm,
  firedEvents,
  MESSAGE,
  note,
  recordEvents,
  send,
  sendValidForm,
  toast,
} from '#testing/browser/widget-actions';
import { setUpStage } from '#testing/browser/stage';

const stage = setUpStage();

it('disables the button while sending, and makes one post of a double click', async () => {
  const { page, posts } = await stage.show({ form: {} });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/api/contact?*', (route) => held.then(() => route.continue()));
  const email = await fillForm(page);
  await button(page, 'Wyślij wiadomość').evaluate((element) => {
    element.click();
    element.click();
  });

  await expect.poll(() => button(page, 'Wysyłanie...').isDisabled()).toBe(true);
  release();
  await note(page).waitFor();
  expect(posts('/api/contact')).toHaveLength(1);
  expect(await stage.messagesFrom(email)).toHaveLength(1);
});

it('keeps its key after a lost reply, and changes it with the content', async () => {
  allowConsoleErrors(failedRequest('/api/contact'));
  const { page, posts } = await stage.show({ form: {} });
  await page.route('**/api/contact?*', (route) => route.fetch().then(() => route.abort()));
  const email = await fillForm(page);
  const sendAndFail = async (count) => {
    await send(page);
    await expect.poll(() => posts('/api/contact').length).toBe(count);
    await note(page).waitFor();
  };

  await sendAndFail(1);
  await sendAndFail(2);
  expect(await stage.messagesFrom(email)).toHaveLength(1);
  await field(page, 'Firma').fill('Acme');
  await sendAndFail(3);
  expect(await stage.messagesFrom(email)).toHaveLength(2);
});

it('offline, shows a toast and a lasting note with the phone and e-mail, and keeps the text', async () => {
  allowConsoleErrors(failedRequest('/api/contact'), failedRequest('/api/toasts'));
  const { page } = await stage.show({ form: {}, toasts: {} }, { before: recordEvents });
  const email = await fillForm(page);
  await page.waitForLoadState('networkidle');
  await page.context().setOffline(true);
  await send(page);

  await expect
    .poll(() => toast(page).innerText())
    .toMatch(/Błąd podczas wysyłania\s+Brak połączenia/);
  expect(await toast(page).getAttribute('data-variant')).toBe('destructive');
  expect(await note(page).locator('a[href^="tel:"], a[href^="mailto:"]').count()).toBe(2);
  expect(await firedEvents(page, 'contact-failed')).toMatchObject([{ code: 'network' }]);

  await page.context().setOffline(false);
  await send(page);
  await expect.poll(() => stage.messagesFrom(email)).toMatchObject([{ message: MESSAGE }]);
});

it('offers the address that was probably meant, sends without it, and repeats the one sent', async () => {
  const { page, posts } = await stage.show({ form: {}, toasts: {} });
  const hint = page.locator('[part=suggestion]');
  await fillForm(page);
  await field(page, 'Email').fill('ola@gmial.com');
  await button(hint, 'ola@gmail.com').click();
  expect([await field(page, 'Email').inputValue(), await hint.count()]).toEqual([
    'ola@gmail.com',
    0,
  ]);

  await field(page, 'Email').fill('ola@wp.pll');
  expect(await hint.innerText()).toBe('Czy chodziło o ola@wp.pl?');
  await send(page);
  expect(await note(page).innerText()).toContain('Odpowiemy na adres ola@wp.pll');
  expect(posts('/api/contact')[0].postDataJSON()).not.toHaveProperty('privacy');
});

it.each([
  ['is lost', (route) => route.fetch().then(() => route.abort()), true],
  ["is a proxy's 504", (route) => route.fulfill({ status: 504 }), true],
  ['is a refusal', (route) => route.fulfill({ status: 413 }), false],
])('claims a failure only if it is certain: the answer %s', async (_, answer, isUnknown) => {
  allowConsoleErrors(failedRequest('/api/contact'));
  const { page } = await stage.show({ form: {}, toasts: {} });
  await page.route('**/api/contact?*', answer);
  await fillForm(page);
  await send(page);
  const text = await note(page).innerText();

  expect(/nie zostało potwierdzone[^]*bezpiecznie wysłać/.test(text)).toBe(isUnknown);
  expect(text.includes('Nie udało się wysłać')).toBe(!isUnknown);
});

it('links to the English policies in English', async () => {
  const { page } = await stage.show({ form: { lang: 'en' }, banner: { lang: 'en' } });
  const link = (name) => page.getByRole('link', { name }).getAttribute('href');
  await page.getByText('controller: Reduta').waitFor();

  expect(await link('privacy policy')).toBe(`${stage.product.url}/en/privacy-policy`);
  expect(await link('Cookie policy')).toBe(`${stage.product.url}/en/gdpr-cookies`);
});

it('draws and sends without waiting for the company details', async () => {
  const before = (page) => page.route('**/api/widget-config', () => undefined);
  const { page } = await stage.show({ form: {} }, { before });

  expect(await stage.messagesFrom(await sendValidForm(page))).toHaveLength(1);
});
