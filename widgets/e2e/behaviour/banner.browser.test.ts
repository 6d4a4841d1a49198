import { expect, it } from 'vitest';
import { chooseConsent } from '#testing/browser/browser';
import {
  banner,
  button,
  chooseInSettings,
  hasFocus,
  isReachable,
  openSettings,
  stopClock,
  storedConsent,
} from '#testing/browser/widget-actions';
import { setUpStage } from '#testing/browser/stage';

const stage = setUpStage();

const record = (functional, analytics, marketing) => ({
  necessary: true,
  functional,
  analytics,
  marketing,
  timestamp: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
});

it('appears one second after the page began to load', async () => {
  const before = async (page) => {
    await stopClock(page);
    // As if the page had taken 400 ms to arrive.
    await page.addInitScript(() => (performance.now = () => 400));
  };
  const { page } = await stage.show({ banner: {} }, { before });
  await page.locator('.rdw-cookies').waitFor({ state: 'attached' });
  await page.clock.runFor(599);
  expect(await banner(page).count()).toBe(0);
  await page.clock.runFor(100);
  await banner(page).waitFor();
});

it('keeps Tab inside the settings, and gives the focus back on Escape', async () => {
  const { page } = await stage.show({ banner: {} });
  await button(page, 'Ustawienia').press('Enter');
  const dialog = page.getByRole('dialog');
  await dialog.waitFor();
  for (const key of [...Array(10).fill('Tab'), ...Array(10).fill('Shift+Tab')]) {
    await page.keyboard.press(key);
    expect(await dialog.evaluate((element) => element.matches(':focus-within'))).toBe(true);
  }
  await page.keyboard.press('Escape');

  await expect.poll(() => hasFocus(button(page, 'Ustawienia'))).toBe(true);
  expect(await storedConsent(page)).toBeNull();
});

it.each([
  ['Zapisz preferencje', '', (page) => button(page, 'Ustawienia').click()],
  [
    'Zezwól i pokaż',
    '<iframe title="Film" data-consent="marketing" data-src="/film"></iframe>',
    () => undefined,
  ],
])(
  'takes no second half of a double click for "%s", which may have just appeared',
  async (name, html, reach) => {
    stage.site.put('/film', 'Film');
    const { page } = await stage.show({ banner: {} }, { html });
    await reach(page);
    await button(page, name).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await storedConsent(page)).toBeNull();

    await button(page, name).dblclick();
    expect(await storedConsent(page)).not.toBeNull();
  },
);

it('neither blocks the page, nor shifts it, nor hides the focused element', async () => {
  const html = Array.from({ length: 40 }, (_, i) => `<p><a href="#${i}">Odnośnik ${i}</a></p>`);
  const { page } = await stage.show({ banner: {} }, { html: html.join(''), before: stopClock });
  const height = () => page.evaluate(() => document.body.scrollHeight);
  const heightBefore = await height();
  await page.clock.resume();
  await banner(page).waitFor();

  expect(await height()).toBe(heightBefore);
  for (const index of html.keys()) {
    await page.keyboard.press('Tab');
    const link = page.getByRole('link', { name: `Odnośnik ${index}`, exact: true });
    await expect.poll(() => isReachable(link), { interval: 10 }).toBe(true);
  }
});

it('offers a button to reopen and withdraw the choice', async () => {
  const before = (page) => chooseConsent(page, { analytics: true });
  const { page } = await stage.show({ banner: { reopenButton: true } }, { before });
  await button(page, 'Cookies').press('Enter');
  await button(page, 'Odrzuć wszystkie').press('Enter');

  expect(await storedConsent(page)).toEqual(record(false, false, false));
  await expect.poll(() => hasFocus(button(page, 'Cookies'))).toBe(true);
});

it('under Global Privacy Control, turns marketing on only by its own switch', async () => {
  const before = (page) => page.addInitScript(() => (navigator.globalPrivacyControl = true));
  const { page, posts } = await stage.show({ banner: {} }, { before });
  await chooseInSettings(page, 'Akceptuj wszystkie');
  expect(await storedConsent(page)).toEqual(record(true, true, false));
  await expect.poll(() => posts('/api/consent')[0]?.postDataJSON().gpc).toBe(true);

  await openSettings(page);
  await page.getByLabel('Marketingowe').check();
  await button(page, 'Zapisz preferencje').click();
  await page.reload();
  await page.waitForFunction(() => window.Reduta?.consent.has('marketing'));
});
