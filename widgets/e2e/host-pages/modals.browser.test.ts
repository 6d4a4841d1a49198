/** @module-tag release */
import { build } from 'vite';
import { beforeAll, describe, expect, it } from 'vitest';
import { chooseConsent } from '#testing/browser/browser';
import { BANNER, setUpStage, TOASTS } from '#testing/browser/stage';
import {
  banner,
  button,
  isReachable,
  openSettings,
  sendValidForm,
  stopClock,
  storedConsent,
  toast,
} from '#testing/browser/widget-actions';

const stage = setUpStage();

beforeAll(async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    esbuild: { jsx: 'automatic', jsxDev: false },
    build: {
      write: false,
      minify: false,
      lib: { entry: `${import.meta.dirname}/modal-hosts.tsx`, name: 'host', formats: ['iife'] },
    },
  });
  stage.site.put('/hosts.js', output[0].code);
});

const open = (host, html, options) =>
  stage.open(`${html}<script src="/hosts.js"></script><script>hosts.${host}()</script>`, options);

const focused = (page) =>
  page.evaluate(() => {
    const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    return element.name || element.textContent;
  });

async function pressAndList(page, key, times) {
  const stops = [];
  for (let press = 0; press < times; press++) {
    await page.keyboard.press(key);
    stops.push(await focused(page));
  }
  return stops;
}

const STOPS = [
  'firstName',
  'lastName',
  'email',
  'company',
  'service',
  'message',
  'privacy',
  'polityką prywatności',
  'Wyślij wiadomość',
];

it.each(['radix', 'trap'])('Tab goes round every field in a modal (%s)', async (host) => {
  const { page } = await open(host, '');
  await page.locator('[data-ready]').waitFor();
  await page.getByText('Close').focus();

  expect(await pressAndList(page, 'Tab', 10)).toEqual([...STOPS, 'Close']);
  expect(await pressAndList(page, 'Shift+Tab', 10)).toEqual([...STOPS.toReversed(), 'Close']);
});

it.each(['radix', 'trap'])(
  'Tab reaches the fields of a form with a tabindex (%s)',
  async (host) => {
    const { page } = await open(host, '');
    await page.locator('[data-ready]').waitFor();
    await page.locator('reduta-contact-form').evaluate((form) => (form.tabIndex = 0));
    await page.getByText('Close').focus();

    expect((await pressAndList(page, 'Tab', 11)).slice(1)).toEqual([...STOPS, 'Close']);
  },
);

it('Escape closes the settings before they have even been painted', async () => {
  const { page } = await open('radix', BANNER, { before: chooseConsent });
  await page.locator('[data-ready]').waitFor();
  await page.evaluate(async () => {
    window.Reduta.consent.open();
    const { shadowRoot } = document.querySelector('reduta-cookie-banner');
    while (!shadowRoot.querySelector('dialog')) await Promise.resolve();
    const init = { key: 'Escape', bubbles: true, composed: true, cancelable: true };
    shadowRoot.activeElement.dispatchEvent(new KeyboardEvent('keydown', init));
  });

  await page.locator('[part=settings]').waitFor({ state: 'detached', timeout: 3000 });
  expect(await page.locator('#modal').isVisible()).toBe(true);
});

it('Tab reaches every field in a trap that does not call itself a dialog', async () => {
  const { page } = await open('trapWithoutRole', '');
  await page.locator('[data-ready]').waitFor();
  await page.getByText('Close').focus();

  expect(await pressAndList(page, 'Tab', 9)).toEqual(STOPS);
});

describe.each(['radix', 'trap', 'native'])("with a page's modal open (%s)", (host) => {
  it('the banner waits, and works once the modal has closed', async () => {
    const { page } = await open(host, BANNER);
    await banner(page).waitFor({ state: 'attached' });
    expect(await banner(page).isVisible()).toBe(false);
    await page.getByText('Close').click();
    await button(page, 'Akceptuj wszystkie').click();

    expect(await storedConsent(page)).toMatchObject({ analytics: true });
  });

  it('the settings take clicks and keys, and leave that modal open', async () => {
    const { page } = await open(host, BANNER, { before: chooseConsent });
    const settings = page.locator('[part=settings]');
    await page.locator('[data-ready]').waitFor();
    await page.evaluate(() => window.Reduta.consent.open());
    await settings.getByLabel('Analityczne').click();
    expect(await pressAndList(page, 'Tab', 1)).toEqual(['marketing']);
    await page.keyboard.press('Space');
    await settings.getByText('Zapisz preferencje').click();
    expect(await storedConsent(page)).toMatchObject({ analytics: true, marketing: true });

    await page.evaluate(() => window.Reduta.consent.open());
    await settings.waitFor();
    await page.keyboard.press('Escape');
    await settings.waitFor({ state: 'detached' });
    expect(await page.locator('#modal').isVisible()).toBe(true);
  });

  it('a placeholder in it grants, and leaves that modal open', async () => {
    stage.site.put('/film', 'Film');
    const { page } = await open(host, BANNER, { before: chooseConsent });
    const frame = '<iframe data-consent="marketing" data-src="/film"></iframe>';
    await page
      .locator('#modal')
      .evaluate((modal, html) => modal.insertAdjacentHTML('afterbegin', html), frame);
    await button(page, 'Zezwól i pokaż').click();

    await page.frameLocator('#modal iframe').getByText('Film').waitFor();
  });

  it("the form's toast can be closed, and leaves that modal open", async () => {
    const { page } = await open(host, TOASTS);
    await sendValidForm(page);
    await toast(page).locator('[part=close]').click({ timeout: 3000 });

    expect(await toast(page).count()).toBe(0);
    expect(await page.locator('#modal').isVisible()).toBe(true);
  });
});

it('a toast outlives the dialog that it was raised in', async () => {
  const { page } = await open('native', TOASTS, { before: stopClock });
  await page.locator('[data-ready]').waitFor();
  await page.evaluate(() => window.Reduta.toast({ title: 'Zapisano' }));
  await expect.poll(() => page.clock.runFor(100).then(() => toast(page).count())).toBe(1);
  await page.evaluate(() => document.getElementById('modal').close());

  await expect.poll(() => page.clock.runFor(20).then(() => isReachable(toast(page)))).toBe(true);
  expect(await page.locator('reduta-toasts').count()).toBe(1);
});

describe('a page that takes over the scrolling', () => {
  const grabAll = `<script>for (const type of ['wheel', 'keydown'])
    document.addEventListener(type, (event) => event.preventDefault(), { capture: true, passive: false })</script>`;

  it.each([
    ['Lenis', ''],
    ['listeners that cancel everything', grabAll],
  ])('leaves the settings to scroll (%s)', async (_, html) => {
    const context = { viewport: { width: 400, height: 360 } };
    const { page } = await open('lenis', `<div style="height:3000px"></div>${html}${BANNER}`, {
      context,
      before: chooseConsent,
    });
    await openSettings(page);
    const scrolled = () => page.getByRole('dialog').evaluate((dialog) => dialog.scrollTop);
    await page.mouse.move(200, 200);
    await page.mouse.wheel(0, 80);
    await expect.poll(scrolled, { timeout: 5000 }).toBe(80);
    await page.keyboard.press('Home');

    await expect.poll(scrolled, { timeout: 5000 }).toBe(0);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});
