import { expect, it } from 'vitest';
import { axeViolations, chooseConsent } from '#testing/browser/browser';
import { docSnippets } from '#testing/browser/doc-snippets';
import {
  allows,
  CHAT,
  reloadUncached,
  setUpPublishedStage,
  switchOf,
} from '#testing/browser/published-stage';
import { settle, setUpThirdParty } from '#testing/browser/third-party';
import {
  banner,
  button,
  chooseInSettings,
  openSettings,
  storedConsent,
} from '#testing/browser/widget-actions';

const stage = setUpPublishedStage();
const thirdParty = setUpThirdParty();

const SERVICES = ['google-analytics', 'hotjar', 'google-ads', 'meta-pixel', 'youtube', CHAT];
const script = (gate, name) =>
  `<script type="text/plain" ${gate} data-src="${thirdParty.url}/${name}.js"></script>`;
const film = (gate) =>
  `<iframe title="Film" width="480" height="270" ${gate} data-src="${thirdParty.url}/film"></iframe>`;
const cookieNames = async (page) => (await page.context().cookies()).map(({ name }) => name).sort();

async function save(page, switches) {
  await openSettings(page);
  for (const [name, on] of Object.entries(switches)) await switchOf(page, name).setChecked(on);
  await button(page, 'Zapisz preferencje').click();
}

it('names the controller and the services, and describes each in the settings', async () => {
  const shop = await stage.openShop({ services: [...SERVICES, 'stripe'] });
  const { page } = await shop.open();
  expect(await banner(page).innerText()).toMatch(
    /Google Analytics, Hotjar, Google Ads, .+ i Czat\. Administrator danych: Sklep Przykład sp\. z o\.o\. Polityka/,
  );
  await button(page, 'Ustawienia').click();
  const row = page.locator('[part=service]', { hasText: 'Google Analytics' });
  await row.getByText('Szczegóły').click();

  expect(await row.innerText()).toMatch(
    /Google Ireland Limited[^]+_ga \(2 lata\)[^]+Stany Zjednoczone/,
  );
  expect(await switchOf(page, 'Stripe').isDisabled()).toBe(true);
  expect(await allows(page, 'stripe')).toBe(true);
  expect(await axeViolations(page)).toEqual([]);
});

it('grants one service without its category, and the category with the last of them', async () => {
  const shop = await stage.openShop({ services: SERVICES });
  const tags = [
    script('data-service="google-analytics"', 'ga'),
    script('data-service="hotjar"', 'hotjar'),
    script('data-consent="analytics"', 'other'),
  ];
  const { page } = await shop.open('', { head: shop.line + tags.join('') });
  await save(page, { 'Google Analytics': true });
  await settle(page);
  await expect.poll(() => thirdParty.hits).toEqual(['/ga.js']);
  expect(await storedConsent(page)).toEqual({
    necessary: true,
    functional: false,
    analytics: false,
    marketing: false,
    timestamp: expect.any(String),
  });

  await save(page, { Hotjar: true });
  await expect
    .poll(() => page.evaluate(() => window.ran))
    .toEqual(['/ga.js', '/hotjar.js', '/other.js']);
  await settle(page);
  expect(thirdParty.hits).toHaveLength(3);
  expect(await storedConsent(page)).toMatchObject({ analytics: true, marketing: false });
});

it('gates an image and a stylesheet by service, and names the tags that it cannot', async () => {
  const shop = await stage.openShop({ services: SERVICES });
  const warnings = [];
  const before = (page) => void page.on('console', (message) => warnings.push(message.text()));
  const { page } = await shop.open(
    `<img alt="" data-service="meta-pixel" data-src="${thirdParty.url}/pixel.svg">
    <link rel="stylesheet" data-service="czat" data-href="${thirdParty.url}/czat.css">
    ${script('data-service="tiktok-pixel"', 'tiktok')}
    <script data-service="hotjar">window.live = true</script>`,
    { before },
  );
  await chooseInSettings(page, 'Akceptuj wszystkie');
  await expect.poll(() => thirdParty.hits).toHaveLength(2);
  await settle(page);

  expect(thirdParty.hits.sort()).toEqual(['/czat.css', '/pixel.svg']);
  expect(warnings.join()).toContain('"tiktok-pixel"');
  expect(warnings.join()).toContain('cannot gate <script data-service="hotjar"');
  expect(await allows(page, 'tiktok-pixel')).toBe(false);
});

it.each([
  ['by its id', 'data-service="youtube"', SERVICES],
  ['as the only one of its category', 'data-service="youtube"', ['youtube']],
  [
    'by its address',
    'data-consent="marketing"',
    [
      'meta-pixel',
      {
        ...CHAT,
        id: 'youtube',
        name: 'YouTube',
        category: 'marketing',
        hosts: ['tracker.test/film'],
      },
    ],
  ],
])('a placeholder names its service %s, and grants that alone', async (_name, gate, services) => {
  const shop = await stage.openShop({ services });
  const { page } = await shop.open(film(gate) + script('data-consent="marketing"', 'pixel'));
  expect(await page.locator('[part=placeholder]').innerText()).toContain('YouTube');
  await button(page, 'Zezwól i pokaż').click();
  await page.frameLocator('iframe').getByText('Treść').waitFor();
  await page.reload();
  await page.frameLocator('iframe').getByText('Treść').waitFor();
  await settle(page);

  expect(thirdParty.hits).toEqual(['/film', '/film']);
  expect(await allows(page, 'meta-pixel')).toBe(false);
  expect(await storedConsent(page)).toMatchObject({ marketing: false });
  await expect
    .poll(shop.receipts)
    .toMatchObject([{ view: 'placeholder', button: 'allow', services: ['youtube'] }]);
});

it('a placeholder for a whole category says which services it starts', async () => {
  const shop = await stage.openShop({ services: ['meta-pixel', 'hotjar'] });
  const { page } = await shop.open(film('data-consent="marketing"'));
  expect(await page.locator('[part=placeholder]').innerText()).toMatch(
    /obejmie także: .*Pi[kx]s?el/,
  );
  await button(page, 'Zezwól i pokaż').click();

  expect([await allows(page, 'meta-pixel'), await allows(page, 'hotjar')]).toEqual([true, false]);
});

it("removes a withdrawn service's cookies, and no others", async () => {
  const second = { ...CHAT, id: 'pomoc', name: 'Pomoc', cookies: [{ name: 'czat_wspolne' }] };
  const shop = await stage.openShop({ services: [...SERVICES, 'vimeo', second] });
  const { page } = await shop.open();
  await chooseInSettings(page, 'Akceptuj wszystkie');
  await page.evaluate((domain) => {
    for (const name of ['_ga', '_ga_AB12', '_fbp', 'czat_id', 'czat_wspolne', 'player', 'koszyk']) {
      document.cookie = `${name}=1;path=/;domain=${domain}`;
    }
  }, shop.domain);
  await save(page, { 'Google Analytics': false, Czat: false, Vimeo: false });

  await expect.poll(() => cookieNames(page)).toEqual(['_fbp', 'czat_wspolne', 'koszyk', 'player']);
});

const setCookies = (page, names) =>
  page.evaluate((all) => all.forEach((name) => (document.cookie = `${name}=1;path=/`)), names);

it("removes cookies that name the site's domain or use #, and those of a dropped service", async () => {
  const shop = await stage.openShop();
  const cookies = [
    { name: 'licznik_id', domain: `.${shop.domain}` },
    { name: 'wizyta_#' },
    { name: 'obce', domain: 'czat.test' },
  ];
  const login = { ...CHAT, id: 'konto', category: 'necessary', cookies: [{ name: 'konto_id' }] };
  const dropped = { ...login, id: 'forum', category: 'functional' };
  const services = [{ ...CHAT, cookies }, login, 'tawk-to', 'tiktok-pixel'];
  await shop.publish({ services: [...services, 'meta-pixel', dropped] });
  const { page } = await shop.open();
  await chooseInSettings(page, 'Akceptuj wszystkie');
  const granted = [
    '_tt_enable_cookie',
    'licznik_id',
    'ttcsid',
    'ttcsid_A',
    'twk_uuid_A',
    'wizyta_A',
  ];
  await setCookies(page, [...granted, '_fbp', 'konto_id', 'obce']);

  await shop.publish({ services });
  await shop.publish({ services, theme: 'dark' });
  await reloadUncached(page);
  await expect.poll(() => cookieNames(page)).toEqual([...granted, 'konto_id', 'obce'].sort());
  await chooseInSettings(page, 'Odrzuć wszystkie');
  await expect.poll(() => cookieNames(page)).toEqual(['konto_id', 'obce']);
});

it('shows the banner again before it runs a refused service that became necessary', async () => {
  const shop = await stage.openShop({ services: [CHAT] });
  const { page } = await shop.open(script('data-service="czat"', 'czat'));
  await chooseInSettings(page, 'Odrzuć wszystkie');
  await shop.publish({ services: [{ ...CHAT, category: 'necessary' }] });
  await setCookies(page, ['czat_id']);
  await reloadUncached(page);
  await banner(page).waitFor();
  await button(page, 'Ustawienia').click();

  expect(await switchOf(page, 'Czat').isChecked()).toBe(true);
  expect([thirdParty.hits, await cookieNames(page)]).toEqual([[], ['czat_id']]);
  await button(page, 'Zapisz preferencje').click();
  await expect.poll(() => thirdParty.hits).toEqual(['/czat.js']);
});

it('asks about a service that was added, and keeps it off meanwhile', async () => {
  const shop = await stage.openShop({ services: ['google-analytics', 'youtube'] });
  const { page } = await shop.open(script('data-service="hotjar"', 'hotjar'));
  await chooseInSettings(page, 'Akceptuj wszystkie');
  await shop.publish({ services: ['google-analytics', 'youtube', 'hotjar'] });
  await reloadUncached(page);
  await banner(page).waitFor();

  expect([await allows(page, 'google-analytics'), await allows(page, 'hotjar')]).toEqual([
    true,
    false,
  ]);
  expect(await storedConsent(page)).toMatchObject({ analytics: false, marketing: true });
  expect(thirdParty.hits).toEqual([]);
  await button(page, 'Akceptuj wszystkie').click();
  await expect.poll(() => thirdParty.hits).toEqual(['/hotjar.js']);
});

it('asks nobody again after a change of wording, or when the added service is taken back', async () => {
  const shop = await stage.openShop({ services: ['google-analytics', CHAT] });
  const { page } = await shop.open();
  await chooseInSettings(page, 'Akceptuj wszystkie');
  await shop.publish({ services: ['google-analytics', 'hotjar', CHAT] });
  await reloadUncached(page);
  await banner(page).waitFor();
  const renamed = { ...CHAT, name: 'Rozmowa', purpose: { pl: 'Inne słowa' } };
  await shop.publish({
    texts: { pl: { title: 'Nowy tytuł' } },
    services: ['google-analytics', renamed],
  });
  await reloadUncached(page);

  await button(page, 'Cookies').waitFor();
  expect(await page.evaluate(() => window.Reduta.consent.get())).toMatchObject({
    analytics: true,
    functional: true,
  });
  expect(await allows(page, 'czat')).toBe(true);
});

it('does not take a choice made before the services were named for consent to them', async () => {
  const shop = await stage.openShop({ services: ['meta-pixel'] });
  const before = (page) => chooseConsent(page, { functional: true, marketing: true });
  const { page } = await shop.open(
    script('data-consent="marketing"', 'pixel') + script('data-consent="functional"', 'map'),
    { before },
  );

  await banner(page).waitFor();
  await expect.poll(() => thirdParty.hits).toEqual(['/map.js']);
});

it('tells Tag Manager of each choice, on a return too, with signals that follow the services', async () => {
  const shop = await stage.openShop({ consentMode: true, services: SERVICES });
  const { page } = await shop.open();
  await save(page, { 'Google Analytics': true, YouTube: true });
  const lastTwo = () =>
    page.evaluate(() => window.dataLayer.slice(-2).map((entry) => entry[2] ?? entry));
  const expected = [
    expect.objectContaining({
      analytics_storage: 'granted',
      ad_storage: 'denied',
      ad_user_data: 'denied',
    }),
    {
      event: 'reduta_consent',
      functional: false,
      analytics: false,
      marketing: false,
      services: ['google-analytics', 'youtube'],
    },
  ];
  expect(await lastTwo()).toEqual(expected);
  await page.reload();
  await page.waitForFunction(() => window.Reduta);
  expect(await lastTwo()).toEqual(expected);
  expect(await page.evaluate(() => window.dataLayer.length)).toBe(3);

  await save(page, { 'Google Analytics': false, 'Google Ads': true, Hotjar: true });
  expect((await lastTwo())[0]).toMatchObject({
    analytics_storage: 'denied',
    ad_storage: 'granted',
  });
});

it('keeps marketing services off under Global Privacy Control', async () => {
  const shop = await stage.openShop({ services: SERVICES });
  const { page } = await shop.open();
  await chooseInSettings(page, 'Akceptuj wszystkie');
  await page.addInitScript(() => (navigator.globalPrivacyControl = true));
  await reloadUncached(page);
  expect([await allows(page, 'hotjar'), await allows(page, 'meta-pixel')]).toEqual([true, false]);

  await chooseInSettings(page, 'Akceptuj wszystkie');
  expect([await allows(page, 'hotjar'), await allows(page, 'meta-pixel')]).toEqual([true, false]);
});

it("keeps a policy's declaration true to the version and to the choice", async () => {
  const shop = await stage.openShop({ services: ['google-analytics', CHAT] });
  const { page } = await shop.open(
    '<h2>Usługi</h2><reduta-cookie-declaration></reduta-cookie-declaration>',
  );
  const declaration = page.locator('reduta-cookie-declaration');
  const entry = (name) => declaration.locator('[part=service]', { hasText: name }).innerText();
  expect(await entry('Czat')).toMatch(/Brak zgody[^]+Czat Przykład S\.A\.[^]+czat_\* \(30 dni\)/);
  await button(declaration, 'Wybierz').press('Enter');
  await switchOf(page, 'Czat').check();
  await button(page, 'Zapisz preferencje').click();

  await expect.poll(() => entry('Czat')).toMatch(/Czat\s+Zgoda/);
  await expect
    .poll(() => button(declaration, 'Zmień lub wycofaj zgodę').evaluate((b) => b.matches(':focus')))
    .toBe(true);
  expect(await axeViolations(page)).toEqual([]);
  await shop.publish({ services: ['hotjar'] });
  await reloadUncached(page);
  expect(await entry('Hotjar')).toContain('Brak zgody');
  expect(await declaration.getByText('Czat').count()).toBe(0);
});

it("gates the manual's tags as it says", async () => {
  stage.site.put('/pixel.js', 'window.pixelStarted = true');
  const [config] = docSnippets('reference/banner', 'The configuration');
  const { shareDomain, ...fields } = JSON.parse(config);
  const shop = await stage.openShop(fields);
  const [tags] = docSnippets('partners', 'Marking tags by service');
  const { page } = await shop.open(tags.replace('https://www.youtube.com', thirdParty.url));
  await save(page, { Czat: true, YouTube: true });
  await page.frameLocator('iframe').getByText('Treść').waitFor();

  await expect
    .poll(() => page.evaluate(() => [window.chatStarted, window.pixelStarted]))
    .toEqual([true, undefined]);
});

it('gates a frame by its new category when a framework reuses it for another address', async () => {
  const shop = await stage.openShop({ services: [{ ...CHAT, hosts: ['tracker.test/film'] }] });
  const { page } = await shop.open(film('data-consent="functional"'));
  await save(page, { Funkcjonalne: true });
  await page.frameLocator('iframe').getByText('Treść').waitFor();
  const reuse = (frame, src) => Object.assign(frame.dataset, { consent: 'marketing', src });
  await page.locator('iframe').evaluate(reuse, `${thirdParty.url}/advert`);
  await settle(page);

  expect(thirdParty.hits).toEqual(['/film']);
});

it("goes on asking after a placeholder's click, even if no other service is declared", async () => {
  const shop = await stage.openShop({ services: ['youtube'] });
  const { page } = await shop.open(film('data-service="youtube"'));
  await button(page, 'Zezwól i pokaż').click();
  await page.reload();
  await button(page, 'Odrzuć wszystkie').click();

  await button(page, 'Cookies').waitFor();
});
