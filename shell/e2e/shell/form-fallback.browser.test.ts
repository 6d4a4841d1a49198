import { describe, expect, it } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import {
  consentBox,
  control,
  fillForm,
  formIsLive,
  sampleEnquiry,
  sendForm,
  storedEnquiries,
} from '#testing/browser/site-form';
import { shellReady, siteSuite } from '#testing/browser/site-suite';

const suite = siteSuite();

async function expectSent(page, enquiry) {
  await page.getByText('Wiadomość wysłana!').first().waitFor();
  expect(await storedEnquiries(suite.product, enquiry)).toMatchObject([enquiry]);
}

describe('without JavaScript', () => {
  it('sends the form and answers with the same page', async () => {
    const { page } = await suite.open({ javaScriptEnabled: false });
    const enquiry = sampleEnquiry();
    await page.goto('/uslugi/rodo');
    const heading = await page.locator('h1').textContent();
    await fillForm(page, enquiry);
    const [answer] = await Promise.all([page.waitForResponse(/api\/contact/), sendForm(page)]);

    await expectSent(page, { ...enquiry, service: 'rodo' });
    expect(answer.headers()['cache-control']).toBe('no-store');
    expect(await page.locator('h1').textContent()).toBe(heading);
    expect(page.url()).not.toContain('example.com');
  });

  it.each([
    ['/uslugi/rodo', 'RODO'],
    ['/en/about', 'About us'],
  ])('leads back to %s when the address of the answer is opened again', async (path, name) => {
    const { page } = await suite.open({ javaScriptEnabled: false });
    await page.goto(path);
    await fillForm(page, sampleEnquiry());
    await page.click('#contact-form [type=submit]');
    await page.waitForURL(/api\/contact/);
    const shown = page.url();
    await page.goto('about:blank');

    expect((await page.goto(shown)).status()).toBe(200);
    expect(new URL(page.url()).pathname).toBe(path);
    expect(await page.innerText('.breadcrumb [aria-current]')).toBe(name);
    expect((await fetch(`${suite.product.url}/api/contact`)).status).toBe(405);
  });

  it('brings an invalid post back with the typed values and the errors', async () => {
    allowConsoleErrors(failedRequest('/api/contact'));
    const { page } = await suite.open({ javaScriptEnabled: false });
    const typed = {
      ...sampleEnquiry(),
      lastName: '  ',
      message: '</textarea></script><h1>"Pilne"',
    };
    await page.goto('/kontakt');
    await fillForm(page, typed);
    await sendForm(page);

    await page.getByText('Nazwisko jest wymagane').first().waitFor();
    expect(await control(page, 'message').inputValue()).toBe(typed.message);
    expect(await control(page, 'firstName').inputValue()).toBe(typed.firstName);
    expect(await page.locator('h1').count()).toBe(1);
    expect(await storedEnquiries(suite.product, typed)).toEqual([]);
  });
});

describe('with the remote unreachable', () => {
  it('keeps the page whole and sends natively', async () => {
    allowConsoleErrors(failedRequest('/widgets/'));
    const { page } = await suite.open();
    const enquiry = sampleEnquiry();
    await page.route('**/widgets/**', (route) => route.abort());
    await page.goto('/kontakt');
    await shellReady(page);
    await fillForm(page, enquiry);
    await sendForm(page);

    await expectSent(page, enquiry);
    await expect.poll(() => new URL(page.url()).pathname).toBe('/kontakt');
    expect(await page.getByRole('contentinfo').isVisible()).toBe(true);
  });

  it('reaches a working form from a page that has none', async () => {
    allowConsoleErrors(failedRequest('/widgets/'));
    const { page } = await suite.open();
    const enquiry = sampleEnquiry();
    await page.route('**/widgets/**', (route) => route.abort());
    await page.goto('/');
    await shellReady(page);
    await page.locator('header a[href="/kontakt"]:visible').first().click();
    await fillForm(page, enquiry);
    await sendForm(page);
    await expectSent(page, enquiry);
  });
});

it('falls back to the native form when the remote crashes', async () => {
  allowConsoleErrors(/^Error: broken release/);
  const { page } = await suite.open();
  const enquiry = sampleEnquiry();
  const body = `export const init = () => {};
    export const get = async () => () => () => { throw new Error('broken release'); };`;
  await page.route('**/remoteEntry.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body }),
  );
  await Promise.all([page.waitForEvent('pageerror'), page.goto('/kontakt')]);
  await shellReady(page);
  await fillForm(page, enquiry);
  await sendForm(page);
  await expectSent(page, enquiry);
});

it('keeps the text, and still requires consent, when the widget crashes after it has started', async () => {
  allowConsoleErrors(/crash/);
  const { page } = await suite.open();
  const enquiry = sampleEnquiry();
  await page.goto('/kontakt');
  await formIsLive(page);
  await fillForm(page, enquiry);
  await consentBox(page).uncheck();
  // The form calls this as it draws itself.
  await page.evaluate(() => {
    URLSearchParams.prototype.toString = () => {
      throw new Error('crash');
    };
  });
  await sendForm(page);
  await page.waitForSelector('#contact-form:not([data-ready])');
  await sendForm(page);
  expect(await consentBox(page).evaluate((box) => box.matches(':user-invalid'))).toBe(true);
  expect(await storedEnquiries(suite.product, enquiry)).toEqual([]);

  await consentBox(page).check();
  await sendForm(page);
  await expectSent(page, enquiry);
  await page.getByText(`Odpowiemy na adres ${enquiry.email}`).waitFor();
});

it('keeps and sends what was typed before hydration', async () => {
  const { page, problems } = await suite.open();
  const enquiry = sampleEnquiry();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.goto('/kontakt', { waitUntil: 'commit' });
  await fillForm(page, enquiry);
  await control(page, 'service').selectOption('training');

  release();
  await formIsLive(page);
  expect(await consentBox(page).isChecked()).toBe(true);
  await sendForm(page);

  await expectSent(page, { ...enquiry, service: 'training' });
  expect(await control(page, 'message').inputValue()).toBe('');
  expect(await consentBox(page).isChecked()).toBe(false);
  expect(new URL(page.url()).pathname).toBe('/kontakt');
  expect(problems).toEqual([]);
});

it('sends once, with the toast, for a visitor who is quicker than the widget', async () => {
  const { page } = await suite.open();
  const enquiry = sampleEnquiry();
  const held = new Promise((resolve) => page.route('**/*expose_ContactForm*', resolve));
  await page.goto('/uslugi/rodo');
  await shellReady(page);
  await fillForm(page, enquiry);
  await page.getByRole('button', { name: 'Wyślij wiadomość' }).dblclick();
  await (await held).continue();

  await page.locator('[part=toast]').waitFor();
  await expectSent(page, enquiry);
});

it('sends natively when the widget hangs', async () => {
  const { page } = await suite.open();
  const enquiry = sampleEnquiry();
  await page.route('**/*expose_ContactForm*', () => undefined);
  await page.goto('/uslugi/rodo');
  await shellReady(page);
  await fillForm(page, enquiry);
  await sendForm(page);
  await expectSent(page, enquiry);
});
