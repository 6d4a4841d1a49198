/** @module-tag release */
import { expect, it, onTestFinished } from 'vitest';
import { launchBrowser, openPage, chooseConsent } from '#testing/browser/browser';
import { control, formIsLive } from '#testing/browser/site-form';
import { siteSuite } from '#testing/browser/site-suite';

const suite = siteSuite();

// Without its cache, a browser refills the controls with what they held when the page was left.
it.each([
  ['from the back-forward cache', true],
  ['loaded again by Back', false],
])('shows the latest text and answers on a page %s', async (_, backForwardCache) => {
  const browser = await launchBrowser({ backForwardCache });
  onTestFinished(() => browser.close());
  const { page } = await openPage(browser, { baseURL: suite.product.url });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Page.enable');
  let whyNotCached = [];
  devTools.on('Page.backForwardCacheNotUsed', ({ notRestoredExplanations }) => {
    whyNotCached = notRestoredExplanations.map(({ reason }) => reason);
  });
  await chooseConsent(page);
  for (const [path, kind, text, email] of [
    ['/uslugi/nis2', 'dns', 'Pierwsza część.', 'literowka@example.com'],
    ['/en/services/nis2', 'other', 'Pierwsza część. Druga część.', 'anna@example.com'],
  ]) {
    await page.goto(path);
    await page.selectOption('#check-kind', kind);
    await page.locator('.result h3').waitFor();
    await formIsLive(page);
    await control(page, 'message').fill(text);
    await control(page, 'email').fill(email);
    await page.evaluate((opened) => (window.opened = opened), path);
    await page.waitForLoadState('networkidle');
  }
  await page.evaluate(() => void setTimeout(() => history.back()));

  const read = () =>
    page
      .evaluate(() => [
        location.pathname,
        document.readyState,
        document.querySelector('[name=message]').value,
        document.querySelector('[name=email]').value,
        document.querySelector('[name=kind]').value,
      ])
      .catch(() => []);
  await expect
    .poll(read)
    .toEqual([
      '/uslugi/nis2',
      'complete',
      'Pierwsza część. Druga część.',
      'anna@example.com',
      'other',
    ]);
  const wasCached = await page.evaluate(() => window.opened === location.pathname);
  expect(wasCached, `Not cached because of: ${whyNotCached}`).toBe(backForwardCache);
});
