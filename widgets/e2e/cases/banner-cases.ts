import { expect, it } from 'vitest';
import { chooseConsent } from '../../../scripts/testing/browser/browser';
import {
  banner,
  button,
  chooseInSettings,
  firedEvents,
  hasFocus,
  isReachable,
  openSettings,
  recordEvents,
  stopClock,
  storedConsent,
} from '../../../scripts/testing/browser/widget-actions';

const record = (functional, analytics, marketing) => ({
  necessary: true,
  functional,
  analytics,
  marketing,
  timestamp: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
});

export function bannerCases(stage) {
  it('appears after one second', async () => {
    const { page } = await stage.show({ banner: {} }, { before: stopClock });
    await page.locator('.rdw-cookies').waitFor({ state: 'attached' });
    await page.clock.runFor(999);
    expect(await banner(page).count()).toBe(0);
    await page.clock.runFor(100);
    await banner(page).waitFor();
  });

  it.each([
    ['Akceptuj wszystkie', record(true, true, true)],
    ['Odrzuć wszystkie', record(false, false, false)],
  ])('"%s" stores the choice, hides the banner and is remembered', async (label, expected) => {
    const { page, problems } = await stage.show({ banner: {} }, { before: recordEvents });
    await button(page, label).click();

    await banner(page).waitFor({ state: 'detached' });
    expect(await storedConsent(page)).toEqual(expected);
    expect(await firedEvents(page, 'consent')).toEqual([expected]);
    await page.reload();
    await expect.poll(() => firedEvents(page, 'consent')).toEqual([expected]);
    expect(await page.evaluate(() => window.Reduta.consent.get())).toEqual(expected);
    expect(await firedEvents(page, 'ready')).toHaveLength(1);
    expect(problems).toEqual([]);
  });

  it('starts the settings with everything optional off, and saves what is switched', async () => {
    const { page } = await stage.show({ banner: {} });
    await button(page, 'Ustawienia').click();
    await page.getByRole('dialog').waitFor();
    const states = await page
      .getByRole('switch')
      .evaluateAll((inputs) => inputs.map(({ checked, disabled }) => [checked, disabled]));
    expect(states).toEqual([[true, true], ...Array(3).fill([false, false])]);
    await page.getByLabel('Analityczne').check();
    await button(page, 'Zapisz preferencje').click();

    expect(await storedConsent(page)).toEqual(record(false, true, false));
    await openSettings(page);
    expect(await page.getByLabel('Analityczne').isChecked()).toBe(true);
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

  it('makes rejecting as prominent as accepting', async () => {
    const { page } = await stage.show({ banner: {} });
    const look = (label) =>
      button(page, label).evaluate((element) => {
        const { font, color, backgroundColor } = getComputedStyle(element);
        return [font, color, backgroundColor, element.offsetWidth, element.offsetHeight];
      });

    expect(await look('Odrzuć wszystkie')).toEqual(await look('Akceptuj wszystkie'));
  });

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

  it('takes texts, a policy link, a storage key and a language from the page', async () => {
    const texts = { title: 'Our <b>cookies</b>', save: 'Keep' };
    const props = { lang: 'en', texts, policyUrl: '/cookies', storageKey: 'shop' };
    const { page } = await stage.show({ banner: props });
    await page.getByRole('heading', { name: texts.title }).waitFor();
    expect(await page.getByRole('link').getAttribute('href')).toBe('/cookies');
    await button(page, 'Settings').click();
    await button(page, 'Keep').click();

    expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([
      'shop',
      'shop:meta',
    ]);
  });

  it('in preview, ignores the stored choice, and stores and posts nothing', async () => {
    const { page, posts } = await stage.show(
      { banner: { preview: true } },
      { before: chooseConsent },
    );
    await button(page, 'Akceptuj wszystkie').click();

    expect(await page.evaluate(() => window.Reduta.consent.has('marketing'))).toBe(true);
    expect(await storedConsent(page)).toEqual(record(false, false, false));
    expect(posts('/')).toEqual([]);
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
}
