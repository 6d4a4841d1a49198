/** @module-tag release */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { clickButton } from '#testing/browser/panel-suite';
import { banner, button, MESSAGE, sendValidForm, toast } from '#testing/browser/widget-actions';
import { wordpressSuite } from '#testing/wordpress/wordpress-suite';

const site = wordpressSuite();
const { panel, visit, visitAsAdmin, publish, setOption } = site;
const SETTINGS_PAGE = '/wp-admin/options-general.php?page=reduta';

const attributesOf = (page, selector) =>
  page.$eval(selector, (element) =>
    Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
  );

it('the panel says why a download failed', async () => {
  allowConsoleErrors(failedRequest('/api/panel/wordpress-plugin'));
  const { page } = await panel.open('/widzety');
  await page.route('**/wordpress-plugin', (route) => route.abort());
  await clickButton(page, 'Pobierz wtyczkę');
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
    source: { origin: site.wordpress.url, partner: 'kancelaria', campaign: 'wiosna' },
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
      `${panel.site.product.url}/en/contact`,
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
    await site.wordpress.php('return wp_update_user(wp_slash($input));', user);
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
    expect(await link.getAttribute('href')).toBe(site.wordpress.url + policy);
  });
});

describe('the settings page', () => {
  async function save(page) {
    await clickButton(page, 'Zapisz zmiany');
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
    const setLocale = (locale) =>
      site.wordpress.php('update_user_meta(1, "locale", $input);', locale);
    await setLocale('de_DE');
    onTestFinished(() => setLocale(''));
    const admin = await visitAsAdmin(SETTINGS_PAGE);
    expect(await admin.getByLabel('Cookie banner').isChecked()).toBe(true);
  });
});

// Last, because it removes what the others use.
it('deleting the plugin removes its files and its option', async () => {
  await site.wordpress.php('update_option("reduta_settings", ["revision" => 2]);');
  const admin = await visitAsAdmin('/wp-admin/plugins.php');
  admin.on('dialog', (dialog) => dialog.accept());
  await admin.getByRole('link', { name: 'Deactivate Reduta' }).click();
  await admin.getByRole('link', { name: 'Delete Reduta' }).click();
  await admin.locator('#reduta-deleted').waitFor();
  expect(existsSync(join(site.wordpress.root, 'wp-content/plugins/reduta'))).toBe(false);
  expect(await site.wordpress.php('return get_option("reduta_settings");')).toBe(false);
});
