import { describe, expect, it, onTestFinished } from 'vitest';
import { startProduct } from './testing/api/product';
import { allowConsoleErrors, failedRequest } from './testing/browser/console-errors';
import { setUpStage } from './testing/browser/stage';
import { field, MESSAGE } from './testing/browser/widget-actions';
import { openRelease, RELEASES, releasesWith, restoreDatabase } from './testing/releases/fixtures';
import { listWidgetNames, noteEvents, WIDGET_PAGE } from './testing/releases/public-names';
import { openPartnerPage } from './testing/releases/use-release';

const stage = setUpStage();

/** Gives the browser what the release stored in it, once. */
const withStorage = (storage) => (page) =>
  page.addInitScript((entries) => {
    if (window === top && localStorage.length === 0) Object.assign(localStorage, entries);
  }, storage);

async function expectReceiptToArrive(storage) {
  const [{ id, categories }] = JSON.parse(storage['cookieConsent:meta']).unsent;
  const receipts = stage.product.db.collection('consent_receipts');
  await expect.poll(() => receipts.findOneAndDelete({ _id: id })).toMatchObject({ categories });
}

describe.each(RELEASES)('a browser that knew release %s', (release) => {
  const { storage, names } = openRelease(release);

  it('keeps its choice and its theme on our site, and sends its queued receipt', async () => {
    const { page } = await stage.open(`${stage.product.url}/`, { before: withStorage(storage) });

    await expect
      .poll(() => page.evaluate(() => window.Reduta?.consent.get()))
      .toMatchObject(JSON.parse(storage.cookieConsent));
    expect(await page.getAttribute('html', 'data-theme')).toBe('dark');
    await expectReceiptToArrive(storage);
  });

  it('finds every part, CSS property, event and function', async () => {
    allowConsoleErrors(failedRequest('/api/contact'));
    const before = (page) => page.addInitScript(noteEvents);
    const { page } = await stage.open(WIDGET_PAGE, { before });

    const offered = await listWidgetNames(page);
    expect(names.widgets.filter((name) => !offered.includes(name))).toEqual([]);
  });
});

describe.each(releasesWith('browser.json'))('a tab and a cookie of release %s', (release) => {
  const { readBrowser, collections } = openRelease(release);
  const { sessionStorage, cookie } = readBrowser();

  it('show the half-written message', async () => {
    const before = (page) =>
      page.addInitScript(
        (entries) => Object.assign(window.sessionStorage, entries),
        sessionStorage,
      );
    const { page } = await stage.open(`${stage.product.url}/kontakt`, { before });
    await expect.poll(() => field(page, 'Wiadomość').inputValue()).toBe(MESSAGE);
  });

  it("show a half-written message on a partner's form that has a reference", async () => {
    const address = stage.publish('<reduta-contact-form reference="CRM-1"></reduta-contact-form>');
    const entries = {
      [`redutaDraft:${new URL(address).pathname} 0`]: Object.values(sessionStorage)[0],
    };
    const before = (page) =>
      page.addInitScript((kept) => Object.assign(window.sessionStorage, kept), entries);
    const { page } = await stage.open(address, { before });
    await expect.poll(() => field(page, 'Wiadomość').inputValue()).toBe(MESSAGE);
  });

  it('carry the choice to another subdomain, under the banner that it published', async () => {
    const database = await restoreDatabase(collections);
    const product = await startProduct({ env: { MONGODB_URI: database.uri } });
    onTestFinished(() => product.stop().then(database.drop));
    const { page } = await stage.open('');
    await page.context().addCookies([{ ...cookie, path: '/' }]);

    await openPartnerPage(page, product, 'sklep');
    const allowed = () => ['google-analytics', 'youtube'].filter(window.Reduta.consent.allows);
    await expect.poll(() => page.evaluate(allowed)).toEqual(['google-analytics']);
  });
});
