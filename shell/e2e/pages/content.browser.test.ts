import { describe, expect, it } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { PATHS, plain, readText } from '#testing/browser/page-text';
import { siteSuite } from '#testing/browser/site-suite';
import { hasContactForm, ROUTES } from '../../site/routes';
import { EXPECTED_CONTENT } from './expected-content';

const COMPANY = {
  COMPANY_NAME: 'Żubr & Syn Cyberbezpieczeństwo sp. z o.o.',
  COMPANY_PHONE: '+48 81 555 01 02',
  COMPANY_EMAIL: 'biuro@zubr.example',
  COMPANY_STREET: 'ul. Lipowa 7',
  COMPANY_NIP: '5260250274',
  COMPANY_KRS: '0000123456',
  COMPANY_COURT: 'Sąd Rejonowy dla m.st. Warszawy',
  COMPANY_CAPITAL: '50 000 zł',
};

const suite = siteSuite({ env: { ...COMPANY, RETENTION_HANDLED_DAYS: '45' } });

async function visit(path) {
  const { page } = await suite.open({ javaScriptEnabled: false });
  await page.goto(path);
  return page;
}

const textsOf = async (page, selector) => (await page.locator(selector).allInnerTexts()).map(plain);

const POLISH = ROUTES.filter(({ lang }) => lang === 'pl');

it.each(POLISH)('$path has its sections, lists and figures', async (route) => {
  const { path } = route;
  const page = await visit(path);
  for (const [id, expectations] of Object.entries(EXPECTED_CONTENT[path])) {
    const text = plain(await readText(page, `#${id}`));
    const items = await textsOf(page, `#${id} :is(li:has(h3), tbody tr, summary)`);
    for (const expected of expectations) {
      if (typeof expected === 'string') expect(text).toContain(expected);
      else expect(items).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
    }
  }
  const forms = page.locator('#formularz #contact-form');
  expect(await forms.count()).toBe(hasContactForm(route) ? 1 : 0);
});

it.each(POLISH.filter(({ service }) => service))('$path is a whole service page', async (route) => {
  const page = await visit(route.path);
  expect(await page.locator('.key-facts dt').allTextContents()).toEqual([
    'Kogo dotyczy',
    'Co otrzymujesz',
    'Ile to trwa',
  ]);
  expect(await page.locator('.hero svg[role=img]').count()).toBe(1);
  expect(await page.locator('#pytania details').count()).toBeGreaterThanOrEqual(3);
  expect(await page.inputValue('#contact-form [name=service]')).toBe(route.service);

  const text = await readText(page, 'main', { without: '#contact-form, .self-check, svg' });
  expect(plain(text)).toMatch(/Podstawa prawna: .+ Stan prawny na \d+ \p{L}+ \d{4} r\./u);
  const words = text.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word)).length;
  expect(words).toBeGreaterThanOrEqual(600);
  expect(words).toBeLessThanOrEqual(1000);
});

describe.each([
  ['/polityka-prywatnosci', 11],
  ['/warunki-korzystania', 10],
  ['/rodo-cookies', 10],
])('%s', (path, count) => {
  it(`has ${count} numbered sections, a table of contents and its date`, async () => {
    const page = await visit(path);
    const contents = await textsOf(page, '.contents a');
    expect(contents).toHaveLength(count);
    expect(await textsOf(page, 'main h2')).toEqual(
      contents.map((title, n) => `${n + 1}. ${title}`),
    );
    const text = plain(await readText(page, 'main'));
    expect(text).toContain('Ostatnia aktualizacja: 19 października 2025 r.');
    for (const name of ['NAME', 'EMAIL', 'STREET', 'NIP', 'KRS', 'COURT', 'CAPITAL']) {
      expect(text).toContain(COMPANY[`COMPANY_${name}`]);
    }
  });

  it('prints in black on white, without menus', async () => {
    const { page } = await suite.open();
    await page.goto(path);
    // The printable width of A4 is under the mobile breakpoint.
    await page.setViewportSize({ width: 642, height: 970 });
    await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
    expect(await page.locator('nav:visible, footer:visible, button:visible').count()).toBe(0);
    expect(await page.$eval('h1', (h1) => getComputedStyle(h1).color)).toBe('rgb(14, 23, 38)');
  });
});

it.each(['/polityka-prywatnosci', '/rodo-cookies'])(
  '%s quotes the configured retention',
  async (path) => {
    expect(plain(await readText(await visit(path), 'main'))).toContain(
      'przez 45 dni po jej zamknięciu',
    );
  },
);

it('shows the configured company, and never the sample one', async () => {
  const page = await visit('/');
  for (const path of PATHS) {
    await page.goto(path);
    const text = plain(await readText(page, 'body'));
    expect(text).not.toMatch(/Reduta|example\.com|Przykładowa 1/);
    for (const value of Object.values(COMPANY)) expect(text).toContain(value);
  }
});

it.each([320, 768])('fits a long company name into the header at %d px', async (width) => {
  const { page } = await suite.open({ viewport: { width, height: 640 } });
  await page.goto('/kontakt');
  expect(plain(await page.innerText('header .logo'))).toBe('Żubr & Syn Cyberbezpieczeństwo');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});

it('answers an unknown address in Polish, with links and the technical note', async () => {
  allowConsoleErrors(failedRequest('/nie-ma-takiej'));
  const page = await visit('/nie-ma-takiej');
  expect(await page.locator('main a').count()).toBe(8);
  expect(await textsOf(page, 'main [lang=en]')).toEqual([
    '404 Page Not Found Did you forget to add the page to the router?',
  ]);
});
