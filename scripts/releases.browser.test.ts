import { existsSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startProduct } from './testing/api/product';
import { allowConsoleErrors, failedRequest } from './testing/browser/console-errors';
import { setUpStage } from './testing/browser/stage';
import { button, field, MESSAGE, sendValidForm, toast } from './testing/browser/widget-actions';
import {
  openRelease,
  readFixture,
  RELEASES,
  releasesWith,
  restoreDatabase,
} from './testing/releases/fixtures';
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

  /** As after a deploy: the script comes from the cache, and the chunks that it names are gone. */
  function withCachedScript(page) {
    allowConsoleErrors(failedRequest('/embed/[\\w-]+-[\\w-]{8}\\.js'));
    const body = readFixture(release, 'embed.js');
    return page.route('**/embed.js', (route) =>
      route.fulfill({ body, contentType: 'text/javascript; charset=utf-8' }),
    );
  }

  it('keeps its choice and its theme on our site, and sends its queued receipt', async () => {
    const { page } = await stage.open(`${stage.product.url}/`, { before: withStorage(storage) });

    await expect
      .poll(() => page.evaluate(() => window.Reduta?.consent.get()))
      .toMatchObject(JSON.parse(storage.cookieConsent));
    expect(await page.getAttribute('html', 'data-theme')).toBe('dark');
    await expectReceiptToArrive(storage);
  });

  it.each([
    ["today's script", () => undefined],
    ['the cached script', withCachedScript],
  ])('finds every part, CSS property, event and function with %s', async (_name, chooseScript) => {
    allowConsoleErrors(failedRequest('/api/contact'));
    const before = (page) => Promise.all([page.addInitScript(noteEvents), chooseScript(page)]);
    const { page } = await stage.open(WIDGET_PAGE, { before });

    const offered = await listWidgetNames(page);
    expect(names.widgets.filter((name) => !offered.includes(name))).toEqual([]);
  });

  it("runs the cached script on today's chunks: a receipt, a placeholder, the form and a toast", async () => {
    stage.site.put('/mapa', '<p>Mapa dojazdu</p>');
    const before = (page) => Promise.all([withStorage(storage)(page), withCachedScript(page)]);
    const { page, requests } = await stage.open(WIDGET_PAGE, { before });

    await expectReceiptToArrive(storage);
    await button(page, 'Zezwól i pokaż').click();
    await page.frameLocator('iframe').getByText('Mapa dojazdu').waitFor();
    expect(await stage.messagesFrom(await sendValidForm(page))).toHaveLength(1);
    await toast(page).waitFor();
    // The chunk that the script names is there only until the form's code changes.
    const [named] = readFixture(release, 'embed.js').match(/form-[\w-]{8}\.js/);
    const chunk = existsSync(`dist/embed/${named}`) ? named : 'form.js?';
    expect(requests.map((request) => request.url()).join()).toContain(`/embed/${chunk}`);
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
