import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { openPage } from '../../../scripts/testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '../../../scripts/testing/browser/console-errors';
import { panelSuite, press } from '../../../scripts/testing/browser/panel-suite';
import {
  banner,
  button,
  chooseInSettings,
  MESSAGE,
  sendValidForm,
  toast,
} from '../../../scripts/testing/browser/widget-actions';
import { ADMIN, startWordpress } from '../../../scripts/testing/wordpress/wordpress-site';

const panel = panelSuite();
const SETTINGS_PAGE = '/wp-admin/options-general.php?page=reduta';

let wordpress;
let adminSession;

async function newPage(options = {}) {
  return (await openPage(panel.site.browser, { baseURL: wordpress.url, ...options })).page;
}

async function visit(path, options?) {
  const page = await newPage(options);
  await page.goto(path);
  return page;
}

const visitAsAdmin = (path) => visit(path, { storageState: adminSession });

async function publish(content) {
  const fields = { post_type: 'page', post_status: 'publish', post_title: 'Oferta' };
  const id = await wordpress.php(
    'kses_remove_filters(); return wp_insert_post(wp_slash($input));',
    {
      ...fields,
      post_content: content,
    },
  );
  return `/?page_id=${id}`;
}

/** Until the end of the test. */
async function setOption(name, value) {
  const change = '$old = get_option($input[0]); update_option(...$input); return $old;';
  const old = await wordpress.php(change, [name, value]);
  onTestFinished(() => wordpress.php(change, [name, old || []]));
}

const attributesOf = (page, selector) =>
  page.$eval(selector, (element) =>
    Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
  );

beforeAll(async () => {
  wordpress = await startWordpress();
  await panel.site.product.cli(['partner', 'add', 'kancelaria', '--origin', wordpress.url]);

  const { page: staff } = await panel.open('/widzety');
  const [zip] = await Promise.all([
    staff.waitForEvent('download'),
    press(staff, 'Pobierz wtyczkę'),
  ]);

  const admin = await newPage();
  const form = { log: ADMIN.name, pwd: ADMIN.password };
  await admin.request.post('/wp-login.php', { form, maxRedirects: 0 });
  await admin.goto('/wp-admin/plugin-install.php?tab=upload');
  await admin.setInputFiles('#pluginzip', {
    name: zip.suggestedFilename(),
    mimeType: 'application/zip',
    buffer: readFileSync(await zip.path()),
  });
  await press(admin, 'Install Now');
  await admin.getByRole('link', { name: 'Activate Plugin' }).click();
  await admin.getByText('Plugin activated.').waitFor();
  adminSession = await admin.context().storageState();
});
afterEach(() => expect(wordpress.pluginErrors()).toEqual([]));
afterAll(() => wordpress?.stop());

it('the panel says why a download failed', async () => {
  allowConsoleErrors(failedRequest('/api/panel/wordpress-plugin'));
  const { page } = await panel.open('/widzety');
  await page.route('**/wordpress-plugin', (route) => route.abort());
  await press(page, 'Pobierz wtyczkę');
  const card = page.getByRole('region', { name: 'Wtyczka do WordPressa' });
  expect(await card.getByRole('alert').innerText()).toContain('Brak połączenia');
});

it('a visitor answers the banner and sends the form, with no setting touched', async () => {
  const page = await visit(await publish('[reduta_form service="nis2" campaign="wiosna"]'));
  expect(await attributesOf(page, '#reduta-embed')).toMatchObject({
    src: `${panel.site.product.url}/embed.js`,
    async: expect.any(String),
    'data-cfasync': 'false',
  });
  await button(banner(page), 'Akceptuj wszystkie').click();
  const email = await sendValidForm(page);
  await toast(page).waitFor();

  expect(await panel.database.messages.findOne({ email })).toMatchObject({
    message: MESSAGE,
    service: 'nis2',
    source: { origin: wordpress.url, partner: 'kancelaria', campaign: 'wiosna' },
  });
  expect(await page.evaluate(() => window.dataLayer)).toBeUndefined();
});

describe('the shortcode', () => {
  const formsOf = async (page) =>
    Promise.all(
      (await page.locator('reduta-contact-form').all()).map((_, index) =>
        attributesOf(page, `reduta-contact-form >> nth=${index}`),
      ),
    );

  it('passes each attribute unchanged, and no other', async () => {
    const attributes = {
      service: 'rodo',
      services: 'rodo nis2',
      campaign: 'a"onclick="b',
      reference: 'CRM-7',
      lang: 'en',
      theme: 'dark',
      texts: '{"submit": "Wyślij"}',
      'first-name': 'Żaneta',
      'last-name': 'Łęcka',
      email: 'z@example.com',
      company: 'A & B',
      message: 'Oferta <b>pilna</b>',
    };
    const written = Object.entries(attributes).map(([name, value]) => `${name}='${value}'`);
    const path = await publish(`[reduta_form ${written.join(' ')} api="/x" onclick="x()"]`);
    const page = await visit(path, { javaScriptEnabled: false });
    expect(await formsOf(page)).toEqual([attributes]);
    expect(await page.getByRole('link', { name: 'Write to us' }).getAttribute('href')).toBe(
      `${panel.site.product.url}/kontakt`,
    );
  });

  it("follows the page's language unless it is given one", async () => {
    const path = await publish(
      '[reduta_form] [reduta_form page-lang="false"] [reduta_form lang="en" page-lang]',
    );
    const page = await visit(path, { javaScriptEnabled: false });
    expect(await formsOf(page)).toEqual([{ 'page-lang': '' }, {}, { lang: 'en', 'page-lang': '' }]);
    expect(await page.getByRole('link', { name: 'Napisz do nas' }).count()).toBe(3);
  });

  it('prefills from the logged-in user only when asked to', async () => {
    const user = { ID: 1, first_name: 'Ola "[reduta_form]"', last_name: "O'Neil" };
    await wordpress.php('return wp_update_user(wp_slash($input));', user);
    const path = await publish(
      '[reduta_form lang="pl"] [reduta_form lang="pl" prefill-user email="biuro@example.com"]',
    );
    const given = { lang: 'pl', email: 'biuro@example.com' };
    expect(await formsOf(await visit(path))).toEqual([{ lang: 'pl' }, given]);
    expect(await formsOf(await visitAsAdmin(path))).toEqual([
      { lang: 'pl' },
      { ...given, 'first-name': user.first_name, 'last-name': user.last_name },
    ]);
  });
});

describe('the banner', () => {
  it.each(['twentytwentythree', 'old'])('comes once, before the content, in %s', async (theme) => {
    await setOption('template', theme);
    await setOption('stylesheet', theme);
    const page = await visit(await publish('Treść'));
    await banner(page).waitFor();
    const order = await page.$$eval('reduta-cookie-banner, main', (all) =>
      all.map((element) => element.localName),
    );
    expect(order).toEqual(['reduta-cookie-banner', 'main']);
  });

  it("links to WordPress's privacy page", async () => {
    const policy = await publish('Polityka');
    await setOption('wp_page_for_privacy_policy', policy.split('=')[1]);
    const link = banner(await visit('/')).getByRole('link');
    expect(await link.getAttribute('href')).toBe(wordpress.url + policy);
  });
});

describe('the settings page', () => {
  async function save(page) {
    await press(page, 'Zapisz zmiany');
    await page.getByText('Settings saved.').waitFor();
  }

  it('sets up the banner, and denies Consent Mode before any other script', async () => {
    await setOption('reduta_settings', []);
    const admin = await visitAsAdmin(SETTINGS_PAGE);
    await admin.getByText('Baner odsyła teraz do polityki Reduty').waitFor();
    await admin.getByLabel('Adres polityki cookies').fill('/cookies?a=1&b=2');
    await admin.getByLabel('Tryb uzyskiwania zgody Google').check();
    await admin.getByLabel('Cookies analityczne').fill('_ga _ga_*');
    await admin.getByLabel('Wersja zgody').fill('3');
    await save(admin);
    expect(await admin.getByText('Baner odsyła teraz').count()).toBe(0);

    const page = await visit('/');
    expect(await attributesOf(page, 'reduta-cookie-banner')).toEqual({
      'policy-url': '/cookies?a=1&b=2',
      'consent-mode': '',
      'clear-analytics': '_ga _ga_*',
      revision: '3',
      'reopen-button': '',
      'page-lang': '',
    });
    expect(await page.locator('script').first().textContent()).toContain("'consent', 'default'");
    await button(banner(page), 'Akceptuj wszystkie').click();
    const commands = await page.evaluate(() =>
      window.dataLayer.filter((entry) => entry[0] === 'consent').map((entry) => [...entry]),
    );
    const { wait_for_update, ...signals } = commands[0][2];
    expect(commands.map(([, name]) => name)).toEqual(['default', 'update']);
    expect(Object.keys(signals)).toEqual(Object.keys(commands[1][2]));
    expect(Object.keys(signals).filter((name) => signals[name] !== 'denied')).toEqual([
      'security_storage',
    ]);
  });

  it('turns the banner off, and drops an address that is a script', async () => {
    await setOption('reduta_settings', { 'consent-mode': true });
    const admin = await visitAsAdmin(SETTINGS_PAGE);
    await admin.getByLabel('Baner cookies').uncheck();
    await admin.getByLabel('Adres polityki cookies').fill('javascript:void(0)');
    await save(admin);
    expect(await admin.getByLabel('Adres polityki cookies').inputValue()).toBe('');

    const page = await visit(await publish('[reduta_form]'));
    await button(page, 'Wyślij wiadomość').waitFor();
    expect(await page.locator('reduta-cookie-banner').count()).toBe(0);
    expect(await page.evaluate(() => window.dataLayer)).toBeUndefined();
  });

  it('is in English for an administrator who does not use Polish', async () => {
    const setLocale = (locale) => wordpress.php('update_user_meta(1, "locale", $input);', locale);
    await setLocale('de_DE');
    onTestFinished(() => setLocale(''));
    const admin = await visitAsAdmin(SETTINGS_PAGE);
    expect(await admin.getByLabel('Cookie banner').isChecked()).toBe(true);
  });
});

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
    const origins = [{ origin: wordpress.url, localStorage }];
    const page = await newPage({ storageState: { cookies: [], origins } });
    const cookie = (name) => ({ name: `wp_consent_${name}`, value: 'allow', url: wordpress.url });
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
    await wordpress.php(`require ABSPATH . 'wp-admin/includes/plugin.php';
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

// Last, because it removes what the others use.
it('deleting the plugin removes its files and its option', async () => {
  await wordpress.php('update_option("reduta_settings", ["revision" => 2]);');
  const admin = await visitAsAdmin('/wp-admin/plugins.php');
  admin.on('dialog', (dialog) => dialog.accept());
  await admin.getByRole('link', { name: 'Deactivate Reduta' }).click();
  await admin.getByRole('link', { name: 'Delete Reduta' }).click();
  await admin.locator('#reduta-deleted').waitFor();
  expect(existsSync(join(wordpress.root, 'wp-content/plugins/reduta'))).toBe(false);
  expect(await wordpress.php('return get_option("reduta_settings");')).toBe(false);
});
