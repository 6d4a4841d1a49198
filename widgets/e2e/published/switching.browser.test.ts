import { expect, it } from 'vitest';
import { setUpPublishedStage, switchOf } from '#testing/browser/published-stage';
import { settle, setUpThirdParty } from '#testing/browser/third-party';
import { button, chooseInSettings, openSettings } from '#testing/browser/widget-actions';

const stage = setUpPublishedStage();
const thirdParty = setUpThirdParty();
const script = (gate, name) => `<script ${gate} src="${thirdParty.url}/${name}.js"></script>`;

async function grant(page, category) {
  await openSettings(page);
  await switchOf(page, category).check();
  await button(page, 'Zapisz preferencje').click();
}

async function expectHits(page, paths) {
  await expect.poll(() => thirdParty.hits.toSorted()).toEqual(paths.toSorted());
  await settle(page);
  expect(thirdParty.hits).toHaveLength(paths.length);
}

it("gates Cookiebot's markup", async () => {
  const shop = await stage.openShop();
  const gate = (names) => `type="text/plain" data-cookieconsent="${names}"`;
  const { page } = await shop.open(
    `${script(gate('Preferences, statistics'), 'both')}${script(gate('necessary'), 'needed')}
    <script ${gate('statistics')}>window.inline = (window.inline ?? 0) + 1</script>
    ${script('data-cookieconsent="ignore"', 'free')}
    <iframe title="A" src="about:blank" data-cookieconsent="marketing" data-cookieblock-src="${thirdParty.url}/a"></iframe>
    <iframe title="B" data-cookieconsent="marketing" data-src="${thirdParty.url}/b"></iframe>
    <img alt="" data-cookieconsent="marketing" data-cookieblock-src="${thirdParty.url}/c.svg">`,
    { head: shop.line + script(gate('statistics'), 'stats') },
  );
  const hits = ['/free.js', '/needed.js'];
  await expectHits(page, hits);
  await grant(page, 'Analityczne');
  await expectHits(page, [...hits, '/stats.js']);
  await chooseInSettings(page, 'Akceptuj wszystkie');

  await expectHits(page, [...hits, '/stats.js', '/both.js', '/a', '/b', '/c.svg']);
  expect(await page.evaluate(() => window.inline)).toBe(1);
});

it("shows Cookiebot's notices by the choice, and makes both vendors' links open the settings", async () => {
  const shop = await stage.openShop();
  const { page } = await shop.open(`<p class="cookieconsent-optin-statistics">Z analityką</p>
    <p class="cookieconsent-optout-statistics">Bez analityki</p>
    <p class="cookieconsent-optout-statistics cookieconsent-optout-marketing">Bez którejś</p>
    <a href="javascript: Cookiebot.renew()">Odnów</a> <button onclick="CookieConsent.renew()">Zmień</button>
    <a href="#" class="cky-banner-element">Preferencje</a>`);
  const visible = () => page.locator('main > p:visible').allInnerTexts();
  await expect.poll(visible).toEqual(['Bez analityki', 'Bez którejś']);
  await grant(page, 'Analityczne');
  await expect.poll(visible).toEqual(['Z analityką', 'Bez którejś']);

  for (const name of ['Odnów', 'Zmień', 'Preferencje']) {
    await page.getByText(name, { exact: true }).click();
    await button(page.getByRole('dialog'), 'Zamknij').click();
  }
});

it("gates CookieYes's markup", async () => {
  const shop = await stage.openShop();
  const names = ['functional', 'analytics', 'performance', 'advertisement'];
  const tags = names.map((name) =>
    script(`type="text/plain" data-cookieyes="cookieyes-${name}"`, name),
  );
  const { page } = await shop.open(tags.join(''));
  await grant(page, 'Analityczne');
  await expectHits(page, ['/analytics.js', '/performance.js']);
  await chooseInSettings(page, 'Akceptuj wszystkie');

  await expectHits(
    page,
    names.map((name) => `/${name}.js`),
  );
});

it('keeps a live CookieYes script from running, when our line stands above it without async', async () => {
  const shop = await stage.openShop();
  const gate = 'data-cookieyes="cookieyes-analytics"';
  const head = `${shop.line.replace(' async', '')}${script(`async ${gate}`, 'live')}
    <script ${gate}>(window.ran ??= []).push('inline')</script>`;
  const { page } = await shop.open('', { head });
  await settle(page);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await grant(page, 'Analityczne');

  await expect
    .poll(() => page.evaluate(() => window.ran?.toSorted()))
    .toEqual(['/live.js', 'inline']);
});
