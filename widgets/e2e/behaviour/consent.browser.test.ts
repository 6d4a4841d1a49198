import { expect, it } from 'vitest';
import { chooseConsent } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import {
  banner,
  button,
  chooseInSettings,
  firedEvents,
  openSettings,
  recordEvents,
  storedConsent,
} from '#testing/browser/widget-actions';
import { setUpStage } from '#testing/browser/stage';

const stage = setUpStage();

const DAY_MS = 86_400_000;
const has = (page, category) => page.evaluate((name) => window.Reduta.consent.has(name), category);
const meta = (page) => storedConsent(page, 'cookieConsent:meta');

const receipt = (_id) => stage.product.db.collection('consent_receipts').findOne({ _id });

it('posts a receipt, and shows its id in the settings', async () => {
  const { page } = await stage.show({ banner: { revision: 3 } });
  await chooseInSettings(page, 'Odrzuć wszystkie');
  await openSettings(page);
  const id = await page.locator('[part=receipt] code').innerText();

  await expect
    .poll(() => receipt(id))
    .toMatchObject({ origin: stage.origin, revision: 3, categories: { analytics: false } });
  await expect.poll(() => meta(page)).toEqual({ id, revision: 3, gpc: false, unsent: [] });
});

it('holds the choice when the receipt fails, and sends it on the next page', async () => {
  allowConsoleErrors(failedRequest('/api/consent'));
  const { page } = await stage.show({ banner: {} });
  await page.route('**/api/consent', (route) => route.abort());
  await chooseInSettings(page, 'Akceptuj wszystkie');
  const { id } = await meta(page);
  expect(await has(page, 'analytics')).toBe(true);
  expect(await receipt(id)).toBeNull();

  await page.unrouteAll();
  await page.reload();
  await expect.poll(() => receipt(id)).toMatchObject({ categories: { analytics: true } });
});

it('on an unregistered origin, keeps the receipt and names the command in the console', async () => {
  allowConsoleErrors(failedRequest('/api/consent'), /^Reduta: register this site/);
  const origin = `http://stranger.test:${stage.site.port}`;
  const { page, problems } = await stage.show({ banner: {} }, { origin });
  await chooseInSettings(page, 'Odrzuć wszystkie');

  await expect.poll(() => problems.join()).toContain(`partner add NAME --origin ${origin}`);
  expect((await meta(page)).unsent).toHaveLength(1);
});

it('asks again after a new revision', async () => {
  const before = (page) => chooseConsent(page, { analytics: true });
  const { page } = await stage.show({ banner: { revision: 2 } }, { before });

  await banner(page).waitFor();
  expect(await has(page, 'analytics')).toBe(false);
});

it('lets a choice expire after twelve months, even in an open tab', async () => {
  const before = async (page) => {
    await page.clock.install();
    await recordEvents(page);
  };
  const { page } = await stage.show({ banner: {} }, { before });
  await chooseInSettings(page, 'Akceptuj wszystkie');
  const passDays = async (days) => {
    for (let day = 0; day < days; day += 20) await page.clock.fastForward(20 * DAY_MS);
  };
  await passDays(360);
  expect(await has(page, 'analytics')).toBe(true);
  await passDays(20);

  await banner(page).waitFor();
  expect(await page.evaluate(() => window.Reduta.consent.get())).toBeNull();
  expect((await firedEvents(page, 'consent')).map((e) => e.analytics)).toEqual([true, false]);
});

it('signals Consent Mode: a denied default, then each choice with its event', async () => {
  const { page } = await stage.show({ banner: { consentMode: true } });
  await openSettings(page);
  await page.getByLabel('Analityczne').check();
  await button(page, 'Zapisz preferencje').click();

  const denied = {
    ad_storage: 'denied',
    ad_user_data: 'denied',
    ad_personalization: 'denied',
    analytics_storage: 'denied',
    functionality_storage: 'denied',
    personalization_storage: 'denied',
    security_storage: 'granted',
  };
  const read = () =>
    window.dataLayer.map((entry) => (entry.event ? entry : [`${entry}`, ...entry]));
  expect(await page.evaluate(read)).toEqual([
    ['[object Arguments]', 'consent', 'default', { ...denied, wait_for_update: 500 }],
    ['[object Arguments]', 'consent', 'update', { ...denied, analytics_storage: 'granted' }],
    {
      event: 'reduta_consent',
      functional: false,
      analytics: true,
      marketing: false,
      services: [],
    },
  ]);
});

it('holds a frame behind a placeholder of its size, which grants only its category', async () => {
  stage.site.put('/film', '<title>Film</title>Film');
  const html = `<iframe title="Film" width="500" height="280" frameborder="0" src="about:blank"
      data-consent="marketing" data-src="/film"></iframe>
      <iframe hidden data-consent="analytics" data-src="/pixel"></iframe>`;
  const { page, requests } = await stage.show({ banner: {} }, { html });
  const placeholder = page.locator('[part=placeholder]');
  expect(await placeholder.boundingBox()).toMatchObject({ width: 500, height: 280 });
  expect(requests.filter((request) => request.url().endsWith('/film'))).toEqual([]);
  await button(page, 'Zezwól i pokaż').click();

  await page.frameLocator('[title=Film]').getByText('Film').waitFor();
  expect(await placeholder.count()).toBe(0);
  expect(await storedConsent(page)).toMatchObject({ marketing: true, analytics: false });
  await page.reload();
  await page.frameLocator('[title=Film]').getByText('Film').waitFor();
});

it('follows a choice made in another tab', async () => {
  const { page } = await stage.show({ banner: {} });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await banner(other).waitFor();

  await chooseInSettings(page, 'Akceptuj wszystkie');
  await banner(other).waitFor({ state: 'detached' });
  expect(await has(other, 'marketing')).toBe(true);
  await chooseInSettings(page, 'Odrzuć wszystkie');
  await expect.poll(() => has(other, 'marketing')).toBe(false);
});
