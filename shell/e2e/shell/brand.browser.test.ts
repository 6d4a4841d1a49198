/** @module-tag release */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { hostedFormPath } from '#contract/hosted-form';
import { accentShades } from '#platform/config/accent-shades';
import { enquiry } from '#testing/api/enquiry';
import { bars, svgLogo } from '#testing/api/logos';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { axeViolations, PHONE } from '#testing/browser/browser';
import { panelSuite } from '#testing/browser/panel-suite';

const NAME = 'Świt & <"Syn"> $& Čapek';
const folder = mkdtempSync(join(tmpdir(), 'reduta-brand-'));
const BRAND_LOGO = join(folder, 'logo.svg');
writeFileSync(BRAND_LOGO, svgLogo(`${bars('#14213d')}<script>alert(1)</script>`));
afterAll(() => rmSync(folder, { recursive: true }));

const rgb = (hex) => `rgb(${[...Buffer.from(hex.slice(1), 'hex')].join(', ')})`;
const styleOf = (locator, name) =>
  locator.first().evaluate((element, property) => getComputedStyle(element)[property], name);
const fillOf = (locator) => styleOf(locator, 'backgroundColor');

describe.each(['#ffff00', '#000000', '#ffffff'])('with the accent %s', (accent) => {
  const suite = panelSuite({ env: { BRAND_ACCENT: accent } });

  it.each(['light', 'dark'])(
    'the site, its banner and the panel are readable in %s',
    async (theme) => {
      const shade = rgb(accentShades(accent)[theme]);
      const options = { colorScheme: theme, reducedMotion: 'reduce' };
      const { page } = await suite.site.open({ firstVisit: true, ...options });
      await page.goto('/');
      expect(await fillOf(page.getByRole('button', { name: /Akceptuj/ }))).toBe(shade);
      expect(await axeViolations(page, undefined, { coloursOnly: true })).toEqual([]);
      await page.goto('/kontakt');
      expect(await fillOf(page.locator('form [type=submit]'))).toBe(shade);
      expect(await axeViolations(page, undefined, { coloursOnly: true })).toEqual([]);

      const id = await suite.addMessage();
      const { page: panel } = await suite.open(`/wiadomosci/${id}`, options);
      expect(await styleOf(panel.locator('.logo svg'), 'fill')).toBe(shade);
      expect(await axeViolations(panel, undefined, { coloursOnly: true })).toEqual([]);
    },
  );
});

describe('with a name, a logo and an accent', () => {
  const env = { COMPANY_NAME: NAME, BRAND_LOGO, BRAND_ACCENT: 'c00' };
  const suite = panelSuite({ mail: true, env });
  const post = (path, body) =>
    fetch(suite.site.product.url + path, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Origin: suite.site.product.url },
      body: JSON.stringify(body),
    });

  it('no page says Reduta', async () => {
    const { page } = await suite.site.open({ javaScriptEnabled: false });
    const sitemap = await (await page.request.get('/sitemap.xml')).text();
    const pages = sitemap.match(/(?<=<loc>).*?(?=<)/g);
    for (const url of [...pages, '/embed/demo', '/site.webmanifest']) {
      const source = await (await page.request.get(url)).text();
      expect(source.replaceAll('window.Reduta', ''), url).not.toMatch(/Redu(t[aąęy]|cie)/);
    }
  });

  it('the logo keeps its place while it loads, and has a plate on ink', async () => {
    const { page } = await suite.site.open({ viewport: PHONE, colorScheme: 'light' });
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/brand/logo.png*', (route) => held.then(() => route.continue()));
    await page.goto('/', { waitUntil: 'domcontentloaded' });
    const logo = page.getByRole('banner').getByRole('img', { name: NAME });
    const before = await logo.boundingBox();
    release();
    await logo.evaluate((image) => image.decode());

    expect(await logo.boundingBox()).toEqual(before);
    expect(await fillOf(logo)).toBe('rgba(0, 0, 0, 0)');
    expect(await fillOf(page.locator('footer .logo img'))).toBe(rgb('#ffffff'));
    expect(await axeViolations(page)).toEqual([]);
  });

  it('no address gives the SVG away, and the icon could run no script', async () => {
    const { url } = suite.site.product;
    expect((await fetch(`${url}/brand/logo.png`)).headers.get('content-type')).toBe('image/png');
    const icon = await fetch(`${url}/icon.svg`);
    expect(await icon.text()).not.toContain('<script');
    expect(icon.headers.get('content-security-policy')).toMatch(/default-src 'none'.*sandbox/);
  });

  it('the login screen has the name, the logo and the accent', async () => {
    allowConsoleErrors(failedRequest('/api/panel/session'));
    const { page } = await suite.site.open({ colorScheme: 'light' });
    await page.goto('/panel');
    await page.getByRole('img', { name: NAME }).evaluate((image) => image.decode());
    expect(await fillOf(page.locator('[type=submit]'))).toBe(rgb('#cc0000'));
    expect(await page.title()).toBe(`Logowanie · Panel zespołu · ${NAME}`);
  });

  it("a hosted form takes the accent, unless the partner's address gives one", async () => {
    await suite.site.product.cli(['partner', 'add', 'sklep', '--origin', 'https://sklep.example']);
    const { page } = await suite.site.open({ colorScheme: 'light' });
    for (const [query, colour] of [
      ['', '#cc0000'],
      ['?accent=0b6b5d', '#0b6b5d'],
    ]) {
      await page.goto(hostedFormPath('sklep') + query);
      await page.getByRole('img', { name: NAME }).waitFor();
      expect(await fillOf(page.locator('[type=submit]'))).toBe(rgb(colour));
    }
  });

  it('mail carries the logo inside it', async () => {
    await post('/api/contact', enquiry());
    await expect.poll(() => suite.smtp.mails.length).toBe(2);
    for (const { html, attachments } of suite.smtp.mails) {
      expect(attachments).toMatchObject([{ contentType: 'image/png', related: true }]);
      // The parser has put the attachment in place of its `cid:` address.
      expect(html.match(/ src="\w+/g)).toEqual([' src="data']);
      expect(html).toContain('color:#cc0000');
    }
  });

  it('a proof has the logo and the accent, from the panel and from the command', async () => {
    const { page } = await suite.site.open({ firstVisit: true });
    await page.goto('/');
    await page.getByRole('button', { name: /Akceptuj/ }).click();
    await expect.poll(() => suite.database.consentReceipts.countDocuments()).toBe(1);
    const { _id } = await suite.database.consentReceipts.findOne();
    const { stdout } = await suite.site.product.cli(['consent', 'proof', '--', _id]);

    const { page: report } = await suite.open();
    await report.goto(`/api/panel/receipts/proof?id=${_id}`);
    expect(await styleOf(report.locator('header'), 'borderBottomColor')).toBe(rgb('#cc0000'));
    await report.locator('header img').evaluate((image) => image.decode());
    expect(stdout).toContain(await report.locator('header img').getAttribute('src'));
  });
});
