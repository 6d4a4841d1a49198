/** @module-tag release */
import { describe, expect, it } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import {
  control,
  fillForm,
  formIsLive,
  sampleEnquiry,
  sendForm,
  storedEnquiries,
} from '#testing/browser/site-form';
import { shellReady, siteSuite } from '#testing/browser/site-suite';

const suite = siteSuite();

const footerLink = (page, path) => page.locator(`footer a[href="${path}"]`).first();

async function openAt(path) {
  const opened = await suite.open({ reducedMotion: 'reduce' });
  await opened.page.goto(path);
  await shellReady(opened.page);
  return opened;
}

it.each(['/polityka-prywatnosci', '/kontakt'])(
  'keeps what was typed on a page left for %s before the widget arrived',
  async (next) => {
    const { page } = await suite.open();
    const enquiry = sampleEnquiry();
    await page.route('**/*expose_ContactForm*', () => undefined);
    await page.goto('/uslugi/rodo', { waitUntil: 'commit' });
    await shellReady(page);
    await fillForm(page, enquiry);
    await footerLink(page, next).dispatchEvent('click');
    await page.waitForURL(next, { waitUntil: 'commit' });

    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.goBack();
    await expect
      .poll(() => page.locator('form[data-ready] [name=message]').inputValue())
      .toBe(enquiry.message);
  },
);

describe('a message that is sent just before leaving the page', () => {
  /** Sends from /o-nas, and follows `link` while `hold` keeps the answer back. */
  async function sendAndLeave(link, hold) {
    const { page } = await openAt('/o-nas');
    const enquiry = sampleEnquiry();
    await formIsLive(page);
    // The link makes another entry in the history.
    await page.locator('main a[href="#formularz"]').first().click();
    await fillForm(page, enquiry);
    await new Promise((resolve) => {
      const route = (post) => Promise.resolve(hold(post)).then(resolve);
      void page.route('**/api/contact?*', route, { times: 1 }).then(() => sendForm(page));
    });
    await page.locator(link).first().click();
    await page.waitForURL((url) => url.pathname !== '/o-nas');
    return { page, enquiry };
  }

  it.each([
    ['had arrived', (post) => post.fetch()],
    ['had not arrived', () => undefined],
  ])('is stored once and confirmed on the next page, if it %s', async (_, hold) => {
    const { page, enquiry } = await sendAndLeave('footer a[href="/"]', hold);
    await page.locator('[part=toast]').getByText('Wiadomość wysłana!').waitFor();
    expect(await storedEnquiries(suite.product, enquiry)).toHaveLength(1);

    await page.goBack();
    await formIsLive(page);
    expect(await control(page, 'message').inputValue()).toBe('');
  });

  it('is stored even if the widget had not arrived', async () => {
    const { page } = await suite.open();
    const enquiry = sampleEnquiry();
    await page.route('**/remoteEntry.js', () => undefined);
    await page.goto('/kontakt', { waitUntil: 'commit' });
    await shellReady(page);
    await fillForm(page, enquiry);
    await page.evaluate(() => {
      document.querySelector('[type=submit]').click();
      location.href = '/warunki-korzystania';
    });

    await expect.poll(() => storedEnquiries(suite.product, enquiry)).toMatchObject([enquiry]);
  });

  it('leaves the form of the other language once it is confirmed', async () => {
    const { page, enquiry } = await sendAndLeave('header a[hreflang=en]', () => undefined);
    await page.locator('[part=toast]').getByText('Message sent!').waitFor();
    expect(await page.innerText('[part=toast]')).toContain('You will get');
    await formIsLive(page);

    await expect.poll(() => control(page, 'message').inputValue()).toBe('');
    expect(await storedEnquiries(suite.product, enquiry)).toHaveLength(1);
  });

  it('is reported on the next page if it fails, and waits in its form', async () => {
    allowConsoleErrors(failedRequest('/api/contact'));
    const failNext = (post) =>
      post
        .request()
        .frame()
        .page()
        .route('**/api/contact?*', (next) => next.abort());
    const { page, enquiry } = await sendAndLeave('footer a[href="/"]', failNext);
    await page.locator('[part=toast]').getByText('Błąd podczas wysyłania').waitFor();

    await page.goBack();
    await expect.poll(() => control(page, 'message').inputValue()).toBe(enquiry.message);
  });
});

it('stores once what is sent again after a lost reply and a visit to another page', async () => {
  allowConsoleErrors(failedRequest('/api/contact'));
  const { page } = await openAt('/o-nas');
  const enquiry = sampleEnquiry();
  const loseReply = (route) => route.fetch().then(() => route.abort());
  await page.route('**/api/contact?*', loseReply, { times: 1 });
  await formIsLive(page);
  await fillForm(page, enquiry);
  await sendForm(page);
  await page.getByText('Wysłanie nie zostało potwierdzone').waitFor();
  await footerLink(page, '/kontakt').dispatchEvent('click');
  await page.waitForURL('/kontakt');
  await page.goBack();
  await formIsLive(page);
  expect(await control(page, 'message').inputValue()).toBe(enquiry.message);

  await fillForm(page, {});
  await sendForm(page);
  await page.getByText('Wiadomość wysłana!').first().waitFor();
  expect(await storedEnquiries(suite.product, enquiry)).toHaveLength(1);
});

it('says why the cookie settings do not open while the widgets are unreachable', async () => {
  allowConsoleErrors(failedRequest('/widgets/'));
  const { page } = await suite.open();
  await page.route('**/widgets/*', (route) => route.fulfill({ status: 404 }));
  await page.goto('/');
  await shellReady(page);
  await page.getByRole('button', { name: 'Ustawienia cookies' }).click();

  expect(await page.getByRole('alert').innerText()).toContain('odśwież stronę');
});

it('keeps the place through a scroll, a reload, Back and Forward', async () => {
  const { page } = await openAt('/');
  const scrollY = () => page.evaluate(() => Math.round(window.scrollY));
  await footerLink(page, '/uslugi/rodo').click();
  await page.waitForURL('/uslugi/rodo');
  await page.mouse.wheel(0, 1500);
  await expect.poll(scrollY).toBe(1500);
  await page.reload();
  await shellReady(page);
  await expect.poll(scrollY).toBe(1500);

  await page.goBack();
  await page.getByRole('heading', { level: 1, name: 'Dobra obrona' }).waitFor();
  await page.reload();
  await shellReady(page);
  await page.goForward();
  await page.getByRole('heading', { level: 1, name: 'RODO' }).waitFor();
  await expect.poll(scrollY).toBe(1500);
});

it.each([
  ['hangs', () => undefined],
  ['fails', (route) => route.abort()],
])(
  'keeps the text through a reload and a change of language while the widget %s',
  async (_, answer) => {
    allowConsoleErrors(failedRequest('ContactForm'));
    const { page } = await suite.open();
    const { message } = sampleEnquiry();
    const shown = () => control(page, 'message').inputValue();
    await page.route('**/*expose_ContactForm*', answer);
    await page.goto('/kontakt', { waitUntil: 'commit' });
    await page.waitForFunction(() => window.Reduta);
    await control(page, 'message').fill(message);
    await page.reload({ waitUntil: 'commit' });
    await expect.poll(shown).toBe(message);

    await page.click('header a[hreflang=en]');
    await page.waitForSelector('html[lang=en]');
    await expect.poll(shown).toBe(message);
  },
);

it('forgets a text that was sent natively', async () => {
  allowConsoleErrors(failedRequest('ContactForm'));
  const { page } = await suite.open();
  await page.route('**/*expose_ContactForm*', (route) => route.abort());
  await page.goto('/kontakt');
  await page.waitForFunction(() => window.Reduta);
  await fillForm(page, sampleEnquiry());
  expect(await page.evaluate(() => sessionStorage.length)).toBe(1);
  await sendForm(page);
  await page.getByText('Wiadomość wysłana!').waitFor();

  await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(0);
});
