/** @module-tag release */
import { describe, expect, it } from 'vitest';
import { axeViolations, chooseConsent } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { BANNER, FORM, setUpStage, TOASTS } from '#testing/browser/stage';
import {
  banner,
  button,
  chooseInSettings,
  isReachable,
  openSettings,
  send,
  storedConsent,
  toast,
} from '#testing/browser/widget-actions';

const stage = setUpStage();
const REOPENABLE = '<reduta-cookie-banner reopen-button></reduta-cookie-banner>';
const FRAME = '<iframe title="Film" data-consent="marketing" data-src="/film"></iframe>';

it.each([
  ['is down', (route) => route.abort()],
  ['does not answer', () => undefined],
])('a returning visitor can withdraw while our server %s', async (_, answer) => {
  allowConsoleErrors(failedRequest('/(embed|api)/'));
  const { page } = await stage.open(REOPENABLE, {
    before: (opened) => chooseConsent(opened, { analytics: true }),
  });
  await button(page, 'Cookies').waitFor();
  await page.route(`${stage.product.url}/**`, answer);
  await button(page, 'Cookies').click();
  await button(page, 'Odrzuć wszystkie').click();

  expect(await storedConsent(page)).toMatchObject({ analytics: false });
  expect((await storedConsent(page, 'cookieConsent:meta')).unsent).toHaveLength(1);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

it.each([
  [200, '<h1>Zaloguj się do sieci</h1>'],
  [200, '{"ok":true}'],
  [400, '{"error":"blocked"}'],
])('a receipt that a portal answers with %s %s is sent again', async (status, body) => {
  allowConsoleErrors(failedRequest('/api/consent'));
  const { page } = await stage.open(BANNER);
  const headers = { 'Access-Control-Allow-Origin': '*' };
  await page.route('**/api/consent', (route) => route.fulfill({ status, body, headers }), {
    times: 1,
  });
  await Promise.all([
    page.waitForEvent('requestfinished', (r) => r.method() === 'POST'),
    chooseInSettings(page, 'Odrzuć wszystkie'),
  ]);
  const { id } = await storedConsent(page, 'cookieConsent:meta');
  await page.reload();

  const receipts = stage.product.db.collection('consent_receipts');
  await expect.poll(() => receipts.countDocuments({ _id: id }), { timeout: 5000 }).toBe(1);
});

it('closing the settings leaves the page where it is', async () => {
  const opener = '<button onclick="Reduta.consent.open()">Zmień</button>';
  const { page } = await stage.open(`${opener}<div style="height:4000px"></div>${BANNER}`, {
    before: chooseConsent,
  });
  await button(page, 'Zmień').click();
  await page.getByRole('dialog').waitFor();
  await page.evaluate(() => scrollTo(0, 1500));
  await button(page, 'Zamknij').click();

  expect(await page.evaluate(() => [scrollY, document.activeElement.textContent])).toEqual([
    1500,
    'Zmień',
  ]);
});

it('the button that reopens the settings is there unless it is turned off', async () => {
  const { page } = await stage.open(BANNER, { before: chooseConsent });
  await button(page, 'Cookies').waitFor();
  const element = page.locator('reduta-cookie-banner');
  await element.evaluate((banner) => (banner.reopenButton = false));

  await button(page, 'Cookies').waitFor({ state: 'detached' });
  expect(await element.getAttribute('reopen-button')).toBe('false');
});

it.each([
  ['an ancestor', `<div style="display:none">${BANNER}</div>`],
  ['closed details', `<details><summary>Stopka</summary>${BANNER}</details>`],
  ['its attribute', '<reduta-cookie-banner hidden></reduta-cookie-banner>'],
  [
    'a rule for its dialog',
    `<style>reduta-cookie-banner::part(settings){display:none}</style>${BANNER}`,
  ],
])('the settings are seen though the element is hidden by %s', async (_, html) => {
  const { page } = await stage.open(`<button>Własny</button>${html}`, {
    before: (opened) => chooseConsent(opened, { analytics: true }),
  });
  await page.waitForFunction(() => window.Reduta);
  await chooseInSettings(page, 'Odrzuć wszystkie');

  expect(await storedConsent(page)).toMatchObject({ analytics: false });
  expect(await isReachable(button(page, 'Własny'))).toBe(true);
});

it('settings that cannot be seen anywhere do not lock the page', async () => {
  const { page } = await stage.open(
    `<button>Własny</button><style>::part(settings){display:none}</style>${BANNER}`,
    { before: chooseConsent },
  );
  await button(page, 'Cookies').click();

  await expect.poll(() => isReachable(button(page, 'Własny')), { timeout: 5000 }).toBe(true);
});

it('no overlay is printed', async () => {
  const { page } = await stage.open(FRAME + REOPENABLE + TOASTS, { before: chooseConsent });
  await openSettings(page);
  await page.evaluate(() => window.Reduta.toast({ title: 'Zapisano' }));
  const overlays = page
    .locator('[part=reopen], [part=toast], [part=settings], [part=placeholder]')
    .filter({ visible: true });
  await expect.poll(() => overlays.count()).toBe(4);
  await page.emulateMedia({ media: 'print' });

  expect(await overlays.count()).toBe(0);
});

it.each([
  [320, 320],
  [568, 320],
  [1280, 320],
])('a window of %i×%i shows all three buttons without scrolling', async (width, height) => {
  const { page } = await stage.open(BANNER, { context: { viewport: { width, height } } });
  await banner(page).waitFor();

  expect(await banner(page).innerText()).toContain('wycofać');
  const buttons = await banner(page).getByRole('button').all();
  expect(await Promise.all(buttons.map(isReachable))).toEqual([true, true, true]);
});

describe('colours that the page leaves unset follow those that it sets', () => {
  const OURS = [
    'reduta-contact-form',
    'reduta-cookie-banner',
    'reduta-toasts',
    'reduta-consent-placeholder',
  ];
  const faults = (page) => axeViolations(page, { include: OURS }, { coloursOnly: true });

  it.each([
    ['--reduta-accent:#0b6b5d', 'dark'],
    ['--reduta-accent:gold', 'light'],
    ['--reduta-accent-text:#111', 'light'],
    ['--reduta-background:#10202b', 'light'],
    ['--reduta-background:oklch(0.97 0.02 90)', 'dark'],
    ['--reduta-background:#2e6fd0', 'light'],
    ['--reduta-text:#222', 'dark'],
    ['--reduta-background:transparent', 'dark'],
    ['--reduta-background:#0004;background:#10202b', 'light'],
    ['--reduta-background:#1d3f6e;--reduta-accent:#2e6fd0', 'light'],
    ['--reduta-muted:#ccc;--reduta-accent:gold;--reduta-accent-text:#fff', 'light'],
  ])('%s on a %s system', async (declaration, colorScheme) => {
    const { page } = await stage.open(
      `<style>:root{${declaration}}</style><div style="margin-left:500px">${FRAME}${FORM}</div>${REOPENABLE}${TOASTS}`,
      { context: { colorScheme, reducedMotion: 'reduce' } },
    );
    await send(page);
    await page.getByText('Imię jest wymagane').waitFor();
    await banner(page).waitFor();
    await page.evaluate(() => window.Reduta.toast({ title: 'Tytuł', description: 'Opis' }));
    await toast(page).hover();
    const surface = await toast(page).evaluate((card) => getComputedStyle(card).backgroundColor);
    expect(surface).not.toMatch(/rgba|\//);
    expect(await faults(page)).toEqual([]);

    await page.emulateMedia({ colorScheme: colorScheme === 'dark' ? 'light' : 'dark' });
    await button(page, 'Odrzuć wszystkie').click();
    expect(await faults(page)).toEqual([]);
  });
});
