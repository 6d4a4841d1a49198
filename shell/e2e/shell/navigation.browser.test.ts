import { expect, it } from 'vitest';
import {
  control,
  fillForm,
  formIsLive,
  sampleEnquiry,
  sendForm,
  storedEnquiries,
} from '../../../scripts/testing/browser/site-form';
import { shellReady, siteSuite } from '../../../scripts/testing/browser/site-suite';

const suite = siteSuite();

const scrollY = (page) => page.evaluate(() => Math.round(window.scrollY));
const footerLink = (page, path) => page.locator(`footer a[href="${path}"]`).first();
const sameDocument = (page) => page.evaluate(() => window.firstDocument === true);

async function openAt(path) {
  const opened = await suite.open({ reducedMotion: 'reduce' });
  await opened.page.goto(path);
  await shellReady(opened.page);
  await opened.page.evaluate(() => (window.firstDocument = true));
  return opened;
}

it('draws the next page in place, at the top, with focus on its heading', async () => {
  const { page, problems } = await openAt('/');
  await footerLink(page, '/uslugi/rodo').click();
  await page.waitForURL('/uslugi/rodo');

  expect(await sameDocument(page)).toBe(true);
  expect(await scrollY(page)).toBe(0);
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('H1');
  await formIsLive(page);
  expect(await control(page, 'service').inputValue()).toBe('rodo');
  expect(problems).toEqual([]);
});

it('restores the scroll position on Back and Forward, also after a reload', async () => {
  const { page } = await openAt('/uslugi/nis2');
  await footerLink(page, '/kontakt').scrollIntoViewIfNeeded();
  const left = await scrollY(page);
  await footerLink(page, '/kontakt').click();
  await page.waitForURL('/kontakt');
  await page.evaluate(() => {
    scrollTo(0, 300);
    return new Promise((resolve) => addEventListener('scroll', resolve, { once: true }));
  });

  await page.goBack();
  await expect.poll(() => scrollY(page)).toBe(left);
  await page.goForward();
  await expect.poll(() => scrollY(page)).toBe(300);
  await page.reload();
  await shellReady(page);
  await page.goBack();
  await expect.poll(() => scrollY(page)).toBe(left);
});

it('scrolls to the anchor of a link to another page', async () => {
  const { page } = await openAt('/');
  await page.locator('main a[href*="/"][href*="#"]').first().click();
  await page.waitForURL(/#/);
  const top = await page.evaluate(
    () => document.querySelector(location.hash).getBoundingClientRect().top,
  );
  expect(top).toBeGreaterThanOrEqual(-1);
  expect(top).toBeLessThan(200);
  expect(await sameDocument(page)).toBe(true);
});

it('keeps the typed form when the visitor reads the privacy policy and comes back', async () => {
  const { page } = await openAt('/kontakt');
  const enquiry = sampleEnquiry();
  await formIsLive(page);
  await fillForm(page, enquiry);
  await footerLink(page, '/polityka-prywatnosci').click();
  await page.waitForURL('/polityka-prywatnosci');
  await page.goBack();
  await formIsLive(page);
  await expect.poll(() => control(page, 'message').inputValue()).toBe(enquiry.message);
});

it('stores once what is sent again after a lost reply and a visit to another page', async () => {
  const { page } = await openAt('/o-nas');
  const enquiry = sampleEnquiry();
  const loseReply = (route) => route.fetch().then(() => route.abort());
  await page.route('**/api/contact?*', loseReply, { times: 1 });
  await formIsLive(page);
  await fillForm(page, enquiry);
  await sendForm(page);
  await page.getByText('Nie udało się wysłać wiadomości').waitFor();
  await footerLink(page, '/kontakt').dispatchEvent('click');
  await page.waitForURL('/kontakt');
  await page.goBack();
  await expect.poll(() => control(page, 'message').inputValue()).toBe(enquiry.message);

  await fillForm(page, {});
  await sendForm(page);
  await page.getByText('Wiadomość wysłana!').first().waitFor();
  expect(await storedEnquiries(suite.product, enquiry)).toHaveLength(1);
});

it('keeps no draft of a message that arrived after the visitor left', async () => {
  const { page } = await openAt('/o-nas');
  const posting = new Promise((resolve) => page.route('**/api/contact?*', resolve));
  await formIsLive(page);
  await fillForm(page, sampleEnquiry());
  await sendForm(page);
  const post = await posting;
  await footerLink(page, '/').click();
  await page.waitForURL('/');
  await post.continue();
  await page.getByText('Wiadomość wysłana!').first().waitFor();

  await page.goBack();
  await formIsLive(page);
  expect(await control(page, 'message').inputValue()).toBe('');
});

it('keeps address and page together when a click overtakes a slow Back', async () => {
  const { page } = await openAt('/warunki-korzystania');
  await footerLink(page, '/').click();
  await page.waitForURL('/');
  await page.route('**/assets/terms-*', () => undefined);
  await page.reload();
  await shellReady(page);
  await page.evaluate(() => {
    addEventListener('popstate', () => document.querySelector('footer a[href="/"]').click());
    history.back();
    return new Promise((resolve) => addEventListener('popstate', resolve));
  });
  await expect.poll(() => page.evaluate(() => location.pathname)).toBe('/');
});

it('lets a tab older than a deploy know why the cookie settings do not open', async () => {
  const { page } = await openAt('/');
  await page.waitForFunction(() => window.Reduta);
  await page.waitForLoadState('networkidle');
  await page.route('**/widgets/*', (route) => route.fulfill({ status: 404 }));
  await page.getByRole('button', { name: 'Ustawienia cookies' }).click();
  await expect.poll(() => page.getByText('Odśwież stronę').count()).toBeGreaterThan(0);
});

it('prefetches a page when the pointer rests on its link', async () => {
  const { page } = await openAt('/');
  const request = page.waitForRequest(/assets\/terms-/);
  await footerLink(page, '/warunki-korzystania').hover();
  expect((await (await request).response()).status()).toBe(200);
});

it('leaves the not-found page and returns to it', async () => {
  const { page } = await openAt('/nie-ma-takiej');
  await footerLink(page, '/o-nas').click();
  await page.waitForURL('/o-nas');
  await page.goBack();
  await page.getByText('404 Page Not Found').waitFor();
});

it('lets a tab older than a deploy navigate and send', async () => {
  const { page } = await openAt('/');
  const enquiry = sampleEnquiry();
  // As after a deploy: every chunk that the open document asks for is gone.
  await page.route('**/*.js', (route) =>
    new URL(page.url()).pathname === '/' ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await footerLink(page, '/uslugi/audyty').click();
  await page.waitForURL('/uslugi/audyty');
  expect(await sameDocument(page)).toBe(false);

  await fillForm(page, enquiry);
  await sendForm(page);
  await expect.poll(() => storedEnquiries(suite.product, enquiry)).toHaveLength(1);
});
