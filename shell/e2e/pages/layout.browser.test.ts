/** @module-tag release */
import { describe, expect, it } from 'vitest';
import { DESKTOP, PHONE } from '#testing/browser/browser';
import { shellReady, siteSuite } from '#testing/browser/site-suite';
import { plain } from '#testing/browser/page-text';

const suite = siteSuite();

const SERVICES = ['nis2', 'rodo', 'ai-act', 'audyty', 'szkolenia', 'c-uas'].map(
  (name) => `/uslugi/${name}`,
);

async function visit(path, options) {
  const { page } = await suite.open(options);
  await page.goto(path);
  await shellReady(page);
  return page;
}

const hrefsOf = (page, selector) =>
  page
    .locator(`${selector} a:visible`)
    .evaluateAll((links) => links.map((a) => a.getAttribute('href')));
const focusedText = (page) => page.evaluate(() => document.activeElement.textContent);

it('starts with a skip link that leads into the content', async () => {
  const page = await visit('/o-nas');
  await page.keyboard.press('Tab');
  expect(await focusedText(page)).toBe('Przejdź do treści');
  expect((await page.locator('.skip-link').boundingBox()).y).toBeGreaterThanOrEqual(0);
  await page.keyboard.press('Enter');
  expect(await page.evaluate(() => document.activeElement.id)).toBe('main');
});

it('shows the top bar from 768 px up', async () => {
  const page = await visit('/', { viewport: { width: 768, height: 900 } });
  expect(await hrefsOf(page, '.top-bar')).toEqual([
    'tel:+48220000000',
    'mailto:kontakt@example.com',
    'https://example.com/linkedin',
  ]);
  await page.setViewportSize({ width: 767, height: 900 });
  expect(await hrefsOf(page, '.top-bar')).toEqual([]);
});

it('lists five services, the company and the legal pages in the footer', async () => {
  const page = await visit('/');
  const hrefs = await hrefsOf(page, 'footer');
  expect(hrefs.filter((href) => href.startsWith('/uslugi'))).toEqual(SERVICES.slice(0, 5));
  expect(hrefs).toEqual(
    expect.arrayContaining([
      '/o-nas',
      '/kontakt',
      '/polityka-prywatnosci',
      '/warunki-korzystania',
      '/rodo-cookies',
    ]),
  );
  expect(await page.innerText('footer')).toContain('Warszawa');
  expect(await page.innerText('footer')).not.toMatch(/NIP|KRS/);
});

it.each(['footer', 'main'])('reopens the cookie settings from the %s', async (place) => {
  const page = await visit('/rodo-cookies');
  await page.locator(place).getByRole('button', { name: 'Ustawienia cookies' }).click();
  await expect
    .poll(() => page.getByRole('button', { name: 'Zapisz preferencje' }).isVisible())
    .toBe(true);
});

it('prints a legal page from its button', async () => {
  const page = await visit('/polityka-prywatnosci');
  await page.evaluate(() => void (window.print = () => (window.printed = true)));
  await page.getByRole('button', { name: 'Drukuj' }).click();
  expect(await page.evaluate(() => window.printed)).toBe(true);
});

it('leads a breadcrumb from the home page to the current one', async () => {
  const page = await visit('/uslugi/rodo');
  expect((await page.locator('.breadcrumb li').allInnerTexts()).map(plain)).toEqual([
    'Strona główna',
    'Usługi',
    'RODO',
  ]);
  expect(await hrefsOf(page, '.breadcrumb')).toEqual(['/', '/']);
  expect(await page.innerText('.breadcrumb [aria-current=page]')).toBe('RODO');
});

describe('the Services dropdown', () => {
  const isOpen = (page) => page.isVisible('.navigation .service-links');

  it('opens by keyboard with six services, and Escape returns to its button', async () => {
    const page = await visit('/');
    await page.press('.navigation summary', 'Enter');
    expect(await hrefsOf(page, '.navigation')).toEqual(['/', ...SERVICES, '/o-nas', '/kontakt']);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Escape');
    expect([await isOpen(page), await focusedText(page)]).toEqual([false, 'Usługi']);
  });

  it.each([
    ['a click outside', (page) => page.click('h1', { position: { x: 5, y: 5 } })],
    ['focus leaving it', (page) => page.focus('.navigation [href="/o-nas"]')],
    ['a chosen link', (page) => page.click('.navigation [href="/uslugi/rodo"]')],
  ])('closes on %s', async (_, act) => {
    const page = await visit('/');
    await page.click('.navigation summary');
    expect(await isOpen(page)).toBe(true);
    await act(page);
    expect(await isOpen(page)).toBe(false);
  });
});

describe('the mobile menu', () => {
  it.each([
    ['a chosen link', (page) => page.click('.navigation [href="/uslugi/c-uas"]')],
    ['Escape', (page) => page.keyboard.press('Escape')],
    ['its button', (page) => page.click('.menu-toggle')],
    ['focus reaching the page under it', (page) => page.focus('main a')],
    ['a wider window', (page) => page.setViewportSize(DESKTOP)],
  ])('closes on %s', async (_, act) => {
    const page = await visit('/', { viewport: PHONE });
    expect(await hrefsOf(page, '.navigation')).toEqual([]);
    await page.click('.menu-toggle');
    await page.waitForSelector('.menu-toggle[aria-expanded=true]');
    expect(await hrefsOf(page, '.navigation')).toHaveLength(9);
    await act(page);
    await expect.poll(() => page.getAttribute('.menu-toggle', 'aria-expanded')).toBe('false');
  });
});

it.each([{ width: 320, height: 640 }, DESKTOP])(
  'navigates without JavaScript at $width px',
  async (viewport) => {
    const { page } = await suite.open({ viewport, javaScriptEnabled: false });
    await page.goto('/');
    expect(await page.locator('button:visible').count()).toBe(0);
    await page.click('.navigation summary');
    await page.click('.navigation [href="/uslugi/c-uas"]');
    await page.waitForURL('**/uslugi/c-uas');
    await page.click('#testy a[href="/kontakt"]');
    await page.waitForURL('**/kontakt');
    expect(await page.innerText('h1')).toBe('Porozmawiajmy');
  },
);
