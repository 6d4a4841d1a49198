/** @module-tag release */
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { axeViolations } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { allows, CHAT, setUpPublishedStage, switchOf } from '#testing/browser/published-stage';
import { BANNER, FORM, TOASTS } from '#testing/browser/stage';
import { settle, setUpThirdParty } from '#testing/browser/third-party';
import {
  banner,
  button,
  chooseInSettings,
  hasFocus,
  openSettings,
  sendValidForm,
  toast,
} from '#testing/browser/widget-actions';

const stage = setUpPublishedStage();
const thirdParty = setUpThirdParty();
const tracker = () =>
  `<script type="text/plain" data-service="hotjar" data-src="${thirdParty.url}/hotjar.js"></script>`;

it('draws the first layer from one request of at most 38 kB, with ten services and colours', async () => {
  const services = [
    'google-analytics',
    'google-ads',
    'meta-pixel',
    'linkedin-insight',
    'tiktok-pixel',
    'microsoft-clarity',
    'hotjar',
    'youtube',
    'vimeo',
    'google-maps',
  ];
  const shop = await stage.openShop({
    services,
    position: 'bottom-right',
    colors: { accent: '#ffd700' },
  });
  const { page, requests } = await shop.open();
  await banner(page).waitFor();
  const ours = requests.filter((request) => request.url().startsWith(stage.product.url));

  expect(ours.map((request) => request.url())).toEqual([shop.script]);
  expect(gzipSync(await (await ours[0].response()).body()).length).toBeLessThanOrEqual(38_000);
  expect(await page.evaluate(() => performance.now())).toBeGreaterThanOrEqual(1000);
  const { x, width } = await banner(page).boundingBox();
  expect(x + width).toBe(page.viewportSize().width - 16);
  expect(
    await button(page, 'Odrzuć wszystkie').evaluate((b) => getComputedStyle(b).backgroundColor),
  ).toBe('rgb(255, 215, 0)');
  await page.waitForFunction(
    () => document.querySelector('reduta-cookie-banner').shadowRoot.getAnimations().length === 0,
  );
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Tab');
  expect(await hasFocus(page.getByRole('link', { name: 'Polityka cookies' }))).toBe(true);
});

it('keeps what was typed as text, under a strict policy with Trusted Types', async () => {
  const typed = '</script><img src=x onerror=alert(1)> {accept} $& `${1}` \\u0041';
  const shop = await stage.openShop({
    controller: typed,
    texts: { pl: { title: typed } },
    services: [{ ...CHAT, name: typed, purpose: { pl: typed } }],
  });
  const { url } = stage.product;
  const policy = `default-src 'self'; script-src ${url}; connect-src ${url}; require-trusted-types-for 'script'; trusted-types 'none'`;
  const { page } = await shop.open('<reduta-cookie-declaration></reduta-cookie-declaration>', {
    headers: { 'Content-Security-Policy': policy },
  });

  expect(await banner(page).locator('h2').textContent()).toBe(typed);
  expect(await banner(page).textContent()).toContain(`Administrator danych: ${typed}.`);
  await page.locator('reduta-cookie-declaration').getByRole('heading', { name: typed }).waitFor();
  await button(page, 'Ustawienia').click();
  await switchOf(page, typed).waitFor();
  expect(await page.locator('img').count()).toBe(0);
});

it("follows the page's language, and records it with the button and the earlier receipt", async () => {
  const shop = await stage.openShop({ texts: { en: { accept: 'Yes, please' } }, services: [CHAT] });
  const { page } = await shop.open();
  await banner(page).waitFor();
  await page.evaluate(() => (document.documentElement.lang = 'en-GB'));
  await button(page, 'Yes, please').click();
  await chooseInSettings(page, 'Reject all');

  await expect.poll(shop.receipts).toHaveLength(2);
  const [first, second] = await shop.receipts();
  expect(first).toMatchObject({
    lang: 'en',
    view: 'banner',
    button: 'accept',
    services: ['czat'],
    banner: { version: 1 },
  });
  expect(second).toMatchObject({
    view: 'settings',
    button: 'reject',
    services: [],
    previous: first._id,
  });
});

it('does all that embed.js does', async () => {
  const shop = await stage.openShop();
  const { page } = await shop.open(FORM + TOASTS);
  await button(page, 'Odrzuć wszystkie').click();

  expect(await stage.messagesFrom(await sendValidForm(page))).toHaveLength(1);
  await toast(page).waitFor();
  expect(
    await page.evaluate(() => Object.keys(window).filter((name) => /reduta/i.test(name))),
  ).toEqual(['Reduta']);
});

it.each([
  ['after embed.js and its element', (line) => stage.script.replace(' async', '') + BANNER + line],
  ['before embed.js and its element', (line) => line.replace(' async', '') + stage.script + BANNER],
  ['pasted twice', (line) => line + line],
])('draws one banner, and runs a tag once, %s', async (_name, arrange) => {
  const shop = await stage.openShop({ services: ['hotjar'] });
  const { page } = await shop.open(arrange(shop.line) + tracker(), { head: '' });
  await banner(page).getByText('Hotjar').waitFor();
  await expect.poll(() => banner(page).count()).toBe(1);
  await button(page, 'Ustawienia').click();
  await switchOf(page, 'Hotjar').check();
  await button(page, 'Zapisz preferencje').click();
  await page.waitForFunction(() => window.ran);
  await settle(page);

  expect(thirdParty.hits).toEqual(['/hotjar.js']);
  expect(await allows(page, 'hotjar')).toBe(true);
  expect(await button(page, 'Cookies').count()).toBe(1);
});

it('comes back when a router replaces the body, also with a copy of it', async () => {
  const shop = await stage.openShop({ services: ['hotjar'] });
  const { page } = await shop.open();
  await banner(page).waitFor();
  await page.evaluate(() => document.body.replaceWith(document.body.cloneNode(true)));
  await banner(page).waitFor();
  await page.evaluate(() => document.body.replaceWith(document.createElement('body')));
  await button(page, 'Odrzuć wszystkie').click();
  await page.evaluate(() => document.body.replaceChildren());

  await button(page, 'Cookies').click();
  await switchOf(page, 'Hotjar').waitFor();
});

it('runs nothing gated when it cannot load, even after consent', async () => {
  allowConsoleErrors(failedRequest('/embed/banner/'));
  const shop = await stage.openShop({ services: ['hotjar'] });
  const { page } = await shop.open(tracker());
  await chooseInSettings(page, 'Akceptuj wszystkie');
  await page.waitForFunction(() => window.ran);
  await page.route(shop.script, (route) => route.abort());
  await page.reload({ waitUntil: 'networkidle' });

  expect(thirdParty.hits).toEqual(['/hotjar.js']);
});

it('needs nothing more from our server for the settings, a placeholder and the declaration', async () => {
  const shop = await stage.openShop({ services: ['youtube'] });
  const { page, requests } = await shop.open(
    `<iframe title="Film" data-service="youtube" data-consent-src="/film"></iframe>
    <reduta-cookie-declaration></reduta-cookie-declaration>`,
  );
  expect(await page.locator('[part=placeholder]').innerText()).toContain('YouTube');
  await page.locator('[part=version]').waitFor();
  await openSettings(page);
  await switchOf(page, 'YouTube').waitFor();

  const ours = requests.filter((request) => request.url().startsWith(stage.product.url));
  expect(ours.map((request) => request.url())).toEqual([shop.script]);
});

it('enforces a choice in a sandbox, where cookies cannot be read', async () => {
  allowConsoleErrors(failedRequest('/api/consent'), /opaque origin/);
  const shop = await stage.openShop({ shared: true, services: ['hotjar'] });
  const { page } = await shop.open(tracker(), {
    headers: { 'Content-Security-Policy': 'sandbox allow-scripts' },
  });
  await button(page, 'Akceptuj wszystkie').click();

  await expect.poll(() => thirdParty.hits, { timeout: 5000 }).toEqual(['/hotjar.js']);
});
