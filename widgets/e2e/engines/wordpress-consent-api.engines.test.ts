/** @module-tag release */
import { beforeAll, describe, expect, it } from 'vitest';
import { banner, button, chooseInSettings } from '#testing/browser/widget-actions';
import { wordpressSuite } from '#testing/wordpress/wordpress-suite';

const site = wordpressSuite();
const { newPage, visit, publish, setOption } = site;

describe('the WP Consent API', () => {
  const OPTIONAL = ['preferences', 'statistics', 'statistics-anonymous', 'marketing'];
  const ALL = ['functional', ...OPTIONAL];
  const DAY = 86_400_000;
  let path;

  const granted = (page) =>
    page.evaluate((all) => all.filter((category) => window.wp_has_consent(category)), ALL);

  /** A visitor with this stored choice, to whom the API's cookies may already grant everything. */
  async function returning(choice, { staleCookies = false } = {}) {
    const refused = { necessary: true, functional: false, analytics: false, marketing: false };
    const value = JSON.stringify({ ...refused, timestamp: new Date().toISOString(), ...choice });
    const localStorage = choice ? [{ name: 'cookieConsent', value }] : [];
    const origins = [{ origin: site.wordpress.url, localStorage }];
    const page = await newPage({ storageState: { cookies: [], origins } });
    const cookie = (name) => ({
      name: `wp_consent_${name}`,
      value: 'allow',
      url: site.wordpress.url,
    });
    if (staleCookies) await page.context().addCookies(ALL.map(cookie));
    return page;
  }

  /** Holds a script back until the returned function is called. */
  async function holdBack(page, name) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(`**/${name}*`, (route) => released.then(() => route.continue()));
    return release;
  }

  beforeAll(async () => {
    await site.wordpress.php(`require ABSPATH . 'wp-admin/includes/plugin.php';
      activate_plugin('consent-api/consent-api.php');`);
    path = await publish('[marketing_consent]');
  });

  it('grants nothing at first, then follows acceptance and withdrawal', async () => {
    const page = await visit(path);
    await banner(page).waitFor();
    expect(await page.innerText('main')).toContain('PHP: deny');
    expect(await granted(page)).toEqual(['functional']);
    expect(await page.evaluate(() => document.cookie)).toBe('wp_consent_functional=allow');

    await button(banner(page), 'Akceptuj wszystkie').click();
    await expect.poll(() => granted(page)).toEqual(ALL);
    await page.reload();
    expect(await page.innerText('main')).toContain('PHP: allow');

    await chooseInSettings(page, 'Odrzuć wszystkie');
    expect(await granted(page)).toEqual(['functional']);
    await page.reload();
    expect(await page.innerText('main')).toContain('PHP: deny');
  });

  it('gets the choice when embed.js comes last', async () => {
    const page = await returning({ analytics: true });
    const release = await holdBack(page, 'embed.js');
    await page.goto(path, { waitUntil: 'domcontentloaded' });
    expect(await granted(page)).toEqual([]);
    release();
    await expect
      .poll(() => granted(page))
      .toEqual(['functional', 'statistics', 'statistics-anonymous']);
  });

  it('gets the choice when its own script is delayed until after the page', async () => {
    const page = await returning({ functional: true });
    await page.route('**/wp-consent-api.js*', (route) => route.fulfill({ body: '' }), { times: 1 });
    await page.goto(path);
    await page.waitForFunction(() => window.Reduta && !window.wp_has_consent);
    await page.evaluate(() =>
      document.addEventListener('wp_consent_type_defined', () => (document.title = 'defined')),
    );
    await page.addScriptTag({ url: await page.getAttribute('#wp-consent-api-js', 'src') });
    expect(await granted(page)).toEqual(['functional', 'preferences']);
    expect(await page.title()).toBe('defined');
  });

  it.each([
    ['there is no choice', null, 1, []],
    [
      'the choice has expired',
      { marketing: true, timestamp: new Date(Date.now() - 370 * DAY) },
      1,
      [],
    ],
    ['the revision was raised', { marketing: true }, 2, []],
    ['the choice grants less', { marketing: true }, 1, ['marketing']],
  ])('drops stale cookies before embed.js arrives when %s', async (_, choice, revision, kept) => {
    await setOption('reduta_settings', { revision });
    const page = await returning(choice, { staleCookies: true });
    const release = await holdBack(page, 'embed.js');
    await page.goto(path, { waitUntil: 'domcontentloaded' });
    expect(await granted(page)).toEqual(['functional', ...kept]);
    release();
    await page.waitForFunction(() => window.Reduta);
    expect(await granted(page)).toEqual(['functional', ...kept]);
  });

  it('withdraws when the choice expires in an open page', async () => {
    const timestamp = new Date(Date.now() - 360 * DAY);
    const page = await returning({ marketing: true, timestamp });
    await page.clock.install();
    await page.goto(path);
    await expect.poll(() => granted(page)).toContain('marketing');
    await page.clock.fastForward(10 * DAY);
    await expect.poll(() => granted(page)).toEqual(['functional']);
  });

  it('is left to other plugins when our banner is off', async () => {
    await setOption('reduta_settings', { banner: false });
    const page = await returning(null, { staleCookies: true });
    await page.goto(path);
    expect(await page.evaluate(() => window.wp_consent_type)).toBeUndefined();
    expect(await page.context().cookies()).toHaveLength(ALL.length);
    expect(await (await visit(path)).innerText('main')).toContain('PHP: allow');
  });
});
