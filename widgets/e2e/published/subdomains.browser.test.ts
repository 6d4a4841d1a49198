/** @module-tag release */
import { expect, it } from 'vitest';
import { allows, reloadUncached, setUpPublishedStage } from '#testing/browser/published-stage';
import { settle, setUpThirdParty } from '#testing/browser/third-party';
import { banner, button, chooseInSettings, storedConsent } from '#testing/browser/widget-actions';

const stage = setUpPublishedStage({ backForwardCache: true });
const thirdParty = setUpThirdParty();
const services = ['hotjar', 'youtube'];
const film = () =>
  `<iframe title="Film" data-service="youtube" data-src="${thirdParty.url}/film"></iframe>`;

async function visit(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => window.Reduta);
}

it('holds one choice, and then its withdrawal, on three subdomains', async () => {
  const shop = await stage.openShop({ shared: true, services });
  const [www, store, blog] = ['www', 'store', 'a.blog'].map((host) => shop.address('', { host }));
  const { page } = await stage.open(www);
  await button(page, 'Akceptuj wszystkie').click();
  await expect.poll(shop.receipts).toHaveLength(1);
  const chosen = await storedConsent(page);

  for (const address of [store, blog]) {
    await visit(page, address);
    await button(page, 'Cookies').waitFor();
    expect([await allows(page, 'hotjar'), await storedConsent(page)]).toEqual([true, chosen]);
  }
  await chooseInSettings(page, 'Odrzuć wszystkie');
  await expect.poll(shop.receipts).toHaveLength(2);
  for (const address of [www, store]) {
    await visit(page, address);
    expect([await allows(page, 'hotjar'), (await storedConsent(page)).analytics]).toEqual([
      false,
      false,
    ]);
  }
  const [first, second] = await shop.receipts();
  expect(second.previous).toBe(first._id);
});

it('follows a choice in a tab that is open on another subdomain', async () => {
  const shop = await stage.openShop({ shared: true, services });
  const { page } = await shop.open(film());
  const other = await page.context().newPage();
  await visit(other, shop.address('', { host: 'store' }));
  await chooseInSettings(other, 'Akceptuj wszystkie');
  await page.frameLocator('iframe').getByText('Treść').waitFor();
  await chooseInSettings(other, 'Odrzuć wszystkie');

  await expect
    .poll(() => page.locator('iframe').getAttribute('src'), { timeout: 10_000 })
    .toBeNull();
});

it('loads nothing on Back to a subdomain, after a withdrawal on the next', async () => {
  const shop = await stage.openShop({ shared: true, services });
  const noteRestore = `<script>addEventListener('pageshow', (event) => event.persisted && sessionStorage.setItem('restored', 'yes'), true)</script>`;
  const { page } = await shop.open(noteRestore + film());
  await chooseInSettings(page, 'Akceptuj wszystkie');
  await page.frameLocator('iframe').getByText('Treść').waitFor();
  await visit(page, shop.address('', { host: 'store' }));
  await chooseInSettings(page, 'Odrzuć wszystkie');
  await page.evaluate(() => history.back());
  await expect
    .poll(() => page.evaluate(() => location.host + !!window.Reduta).catch(() => ''))
    .toMatch(/^www.*true$/);
  await settle(page);

  expect(await page.evaluate(() => sessionStorage.getItem('restored'))).toBe('yes');
  expect(
    await page.evaluate(() => document.querySelector('iframe').getAttribute('src')),
  ).toBeNull();
  expect(thirdParty.hits).toEqual(['/film']);
});

it('asks again once the cookie is gone, since it may have held a withdrawal', async () => {
  const shop = await stage.openShop({ shared: true, services });
  const { page } = await shop.open();
  await chooseInSettings(page, 'Akceptuj wszystkie');
  await page.context().clearCookies();
  await reloadUncached(page);

  await banner(page).waitFor();
  expect(await allows(page, 'hotjar')).toBe(false);
  expect(await storedConsent(page)).toMatchObject({ analytics: false });
});

it('without shareDomain sets no cookie, and still honours a withdrawal that was shared', async () => {
  const shop = await stage.openShop({ services });
  const [www, store] = ['www', 'store'].map((host) => shop.address('', { host }));
  const { page } = await stage.open(www);
  await button(page, 'Akceptuj wszystkie').click();
  await visit(page, store);
  await banner(page).waitFor();
  expect(await page.context().cookies()).toEqual([]);

  await shop.publish({ shared: true, services });
  await reloadUncached(page);
  await button(page, 'Odrzuć wszystkie').click();
  await shop.publish({ services });
  await reloadUncached(page);
  await visit(page, www);
  expect(await allows(page, 'hotjar')).toBe(false);
});

it('asks again when sharing begins, since another subdomain may hold a refusal', async () => {
  const shop = await stage.openShop({ services });
  const { page } = await shop.open();
  await button(page, 'Akceptuj wszystkie').click();
  await shop.publish({ shared: true, services });
  await reloadUncached(page);

  expect(await allows(page, 'hotjar')).toBe(false);
  await banner(page).waitFor();
});
