/** @module-tag release */
import { expect, it } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { shellReady, siteSuite } from '#testing/browser/site-suite';

const suite = siteSuite();

const [LIGHT, DARK] = ['rgb(250, 248, 244)', 'rgb(11, 18, 30)'];

const backgroundOf = (page, selector = 'body') =>
  page.$eval(selector, (element) => getComputedStyle(element).backgroundColor);
const storedTheme = (page) => page.evaluate(() => localStorage.redutaTheme);
const toggle = (page) => page.getByRole('button', { name: 'Ciemny motyw' });
const choose = (page, name) => page.getByRole('button', { name }).click();

async function firstVisit(path = '/', options) {
  const { page } = await suite.open({ firstVisit: true, ...options });
  await page.goto(path);
  await shellReady(page);
  return page;
}

it('follows the system until it is toggled, and takes the form along', async () => {
  const page = await firstVisit('/kontakt', { colorScheme: 'dark' });
  expect(await backgroundOf(page)).toBe(DARK);
  await expect.poll(() => toggle(page).getAttribute('aria-pressed')).toBe('true');
  await toggle(page).click();
  expect(await backgroundOf(page)).toBe(LIGHT);
  expect(await backgroundOf(page, '[name=email]')).toBe('rgb(255, 255, 255)');
  expect(await toggle(page).getAttribute('aria-pressed')).toBe('false');
});

it('lasts for the visit, and is not stored, without functional consent', async () => {
  const page = await firstVisit();
  await choose(page, 'Odrzuć wszystkie');
  await toggle(page).click();
  expect([await backgroundOf(page), await storedTheme(page)]).toEqual([DARK, undefined]);
  await page.click('header a[href="/o-nas"]');
  await page.waitForURL('/o-nas');
  expect([await backgroundOf(page), await storedTheme(page)]).toEqual([DARK, undefined]);
  await page.reload();
  expect(await backgroundOf(page)).toBe(LIGHT);
});

it('is saved when consent arrives later, and removed when it is withdrawn', async () => {
  const page = await firstVisit();
  await toggle(page).click();
  expect(await storedTheme(page)).toBeUndefined();
  await choose(page, 'Akceptuj wszystkie');
  await expect.poll(() => storedTheme(page)).toContain('"dark"');
  await choose(page, 'Ustawienia cookies');
  await choose(page, 'Odrzuć wszystkie');
  await expect.poll(() => storedTheme(page)).toBeUndefined();
});

it('is applied before any script file loads, and a visit does not prolong it', async () => {
  allowConsoleErrors(failedRequest('.js'));
  const page = await firstVisit();
  await choose(page, 'Akceptuj wszystkie');
  await toggle(page).click();
  const saved = await storedTheme(page);
  await page.reload();
  await page.waitForFunction(() => window.Reduta?.consent.has('functional'));
  await shellReady(page);
  expect(await storedTheme(page)).toBe(saved);

  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  expect(await backgroundOf(page)).toBe(DARK);
});

it('keeps the latest choice of any tab through a change of consent', async () => {
  const older = await firstVisit();
  await choose(older, 'Akceptuj wszystkie');
  await toggle(older).click();
  const newer = await older.context().newPage();
  await newer.goto('/');
  await shellReady(newer);
  await toggle(newer).click();
  await choose(newer, 'Ustawienia cookies');
  await newer.getByRole('switch', { name: /Marketing/ }).click();
  await choose(newer, 'Zapisz preferencje');
  await older.waitForFunction(() => !window.Reduta.consent.has('marketing'));

  expect(await storedTheme(older)).toContain('"light"');
  expect([await backgroundOf(older), await backgroundOf(newer)]).toEqual([LIGHT, LIGHT]);
});

it('tells the visitor once that it will not be kept without functional consent', async () => {
  const page = await firstVisit();
  const toast = page.locator('[part=toast]');
  await choose(page, 'Odrzuć wszystkie');
  await toggle(page).click();
  expect(await toast.innerText()).toContain('Nie zostanie zapamiętany');
  await choose(page, 'Zamknij powiadomienie');
  await toggle(page).click();
  expect(await toast.count()).toBe(0);
});

const monthsAgo = (months) => new Date(Date.now() - months * 31 * 86_400_000).toISOString();
const theme = (name, age) => JSON.stringify({ theme: name, timestamp: monthsAgo(age) });

it.each([
  ['has expired', theme('dark', 12), { functional: true, timestamp: monthsAgo(1) }],
  ['has outlived its consent', theme('dark', 1), { functional: true, timestamp: monthsAgo(12) }],
  ['has lost its consent', theme('dark', 1), { functional: false, timestamp: monthsAgo(1) }],
  ['is unknown', theme('sepia', 1), { functional: true, timestamp: monthsAgo(1) }],
  ['is not JSON', '{dark', { functional: true, timestamp: monthsAgo(1) }],
])('drops a stored theme that %s', async (_, redutaTheme, consent) => {
  const page = await firstVisit();
  const cookieConsent = JSON.stringify(consent);
  await page.evaluate((items) => void Object.assign(localStorage, items), {
    redutaTheme,
    cookieConsent,
  });
  await page.reload();
  expect([await backgroundOf(page), await storedTheme(page)]).toEqual([LIGHT, undefined]);
});
