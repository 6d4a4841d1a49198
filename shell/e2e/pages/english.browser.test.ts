/** @module-tag release */
import { describe, expect, it } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { plain, readText } from '#testing/browser/page-text';
import {
  control,
  fillForm,
  formIsLive,
  sampleEnquiry,
  storedEnquiries,
} from '#testing/browser/site-form';
import { shellReady, siteSuite } from '#testing/browser/site-suite';
import { banner } from '#testing/browser/widget-actions';
import { PAGE_IDS, routeIn } from '../../site/routes';

const switchTo = async (page, lang) => {
  await page.click(`header a[hreflang=${lang}]`);
  await page.waitForSelector(`html[lang=${lang}]`);
};
const send = (page) => page.click('#contact-form [type=submit]');

describe('the English edition', () => {
  const suite = siteSuite();

  async function visit(path, options) {
    const { page } = await suite.open(options);
    await page.goto(path);
    if (options?.javaScriptEnabled !== false) await shellReady(page);
    return page;
  }

  it('leads from each page to the same one in the other language', async () => {
    const page = await visit('/', { javaScriptEnabled: false });
    for (const id of PAGE_IDS) {
      await page.goto(routeIn('pl', id).path);
      for (const lang of ['en', 'pl']) {
        await switchTo(page, lang);
        expect(new URL(page.url()).pathname).toBe(routeIn(lang, id).path);
      }
    }
  });

  it('states the dates and the amounts of the Polish pages', async () => {
    const page = await visit('/', { javaScriptEnabled: false });
    async function figuresOf(path) {
      await page.goto(path);
      const dates = await page.$$eval('time', (all) => all.map((time) => time.dateTime));
      const text = plain(await readText(page, 'main')).replace(/(\d),(\d\D)/g, '$1.$2');
      return [dates, text.match(/[\d.]+(?=%| mln| million)/g)?.toSorted()];
    }
    for (const id of PAGE_IDS) {
      expect(await figuresOf(routeIn('en', id).path), id).toEqual(
        await figuresOf(routeIn('pl', id).path),
      );
    }
    await page.goto('/en/services/nis2');
    expect(plain(await readText(page, '.timeline'))).toContain('3 April 2027');
  });

  it.each(['privacy', 'terms', 'cookies'])(
    'says on the %s page that the Polish text prevails',
    async (id) => {
      const page = await visit(routeIn('en', id).path, { javaScriptEnabled: false });
      const note = page.locator('.callout', { hasText: 'the Polish text prevails' });
      expect(await note.getByRole('link').getAttribute('href')).toBe(routeIn('pl', id).path);
    },
  );

  it("redirects nobody by their browser's language", async () => {
    for (const [path, locale, lang] of [
      ['/', 'en-GB', 'pl'],
      ['/en', 'pl-PL', 'en'],
    ]) {
      const page = await visit(path, { locale });
      expect([new URL(page.url()).pathname, await page.getAttribute('html', 'lang')]).toEqual([
        path,
        lang,
      ]);
    }
  });

  it('answers an unknown address under /en in English, and any other in Polish', async () => {
    allowConsoleErrors(failedRequest('/en'));
    const { page } = await suite.open();
    for (const [path, title] of [
      ['/en/missing', 'Page not found'],
      ['/energia', 'Nie znaleziono'],
    ]) {
      expect((await page.goto(path)).status()).toBe(404);
      expect(await page.title()).toContain(title);
    }
  });

  it('keeps a half-written message across the switch, and sends it in English', async () => {
    const page = await visit('/uslugi/rodo');
    const enquiry = sampleEnquiry();
    await fillForm(page, enquiry);
    await switchTo(page, 'en');
    await expect.poll(() => control(page, 'message').inputValue()).toBe(enquiry.message);
    await page.reload();
    await expect.poll(() => control(page, 'message').inputValue()).toBe(enquiry.message);

    await fillForm(page, {});
    await send(page);
    expect(await page.locator('[part=toast]').innerText()).toContain('Thank you for your message');
    expect(await storedEnquiries(suite.product, enquiry)).toMatchObject([
      { ...enquiry, lang: 'en', source: { page: '/en/services/gdpr' } },
    ]);
  });

  it('refuses and thanks in English without JavaScript', async () => {
    allowConsoleErrors(failedRequest('/api/contact'));
    const page = await visit('/en/contact', { javaScriptEnabled: false });
    const enquiry = sampleEnquiry();
    await fillForm(page, { ...enquiry, lastName: '  ' });
    await send(page);
    await page.getByText('Last name is required').first().waitFor();
    await fillForm(page, enquiry);
    await send(page);

    await page.getByText('Thank you for your message').waitFor();
    expect(await page.getAttribute('html', 'lang')).toBe('en');
    expect(await storedEnquiries(suite.product, enquiry)).toMatchObject([{ lang: 'en' }]);
  });

  it('takes the banner and its settings along, with a link to the policy in that language', async () => {
    const page = await visit('/', { firstVisit: true });
    const policy = () => banner(page).getByRole('link').getAttribute('href');
    expect(await policy()).toBe('/rodo-cookies');
    await switchTo(page, 'en');
    await expect.poll(policy).toBe('/en/gdpr-cookies');
    await banner(page).getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('button', { name: 'Save preferences' }).click();

    const receipts = suite.product.db.collection('consent_receipts');
    await expect.poll(() => receipts.countDocuments({ lang: 'en' })).toBe(1);
  });

  it('keeps the self-check across the switch, and replaces the Polish result in the message', async () => {
    const page = await visit('/uslugi/nis2#test');
    await page.selectOption('#check-kind', 'dns');
    await page.click('.result a');
    await expect.poll(() => control(page, 'message').inputValue()).toContain('Podmiot kluczowy');
    await switchTo(page, 'en');
    expect(await page.innerText('.result h3')).toBe('Essential entity');
    await page.click('.result a');

    await expect
      .poll(() => control(page, 'message').inputValue())
      .toMatch(/^NIS2 self-check result/);
    expect(await control(page, 'message').inputValue()).not.toMatch(/podmiot/i);
  });

  it.each([
    ['/uslugi/nis2', /Podmiot kluczowy/, /Essential entity|Skip to content/],
    ['/en/services/nis2', /Essential entity/, /Podmiot kluczowy|Przejdź do treści/],
  ])("loads one language's copy for %s", async (path, own, other) => {
    const { page } = await suite.open();
    const bodies = [];
    page.on('response', (response) => bodies.push(response.text()));
    await page.goto(path);
    await page.selectOption('#check-kind', 'dns');
    await page.locator('.result h3').waitFor();
    await formIsLive(page);

    const loaded = (await Promise.all(bodies)).join();
    expect([own.test(loaded), other.test(loaded)]).toEqual([true, false]);
  });
});

describe('with SITE_LANGUAGES=pl', () => {
  const suite = siteSuite({ env: { SITE_LANGUAGES: 'pl' } });
  const get = (path) => fetch(suite.product.url + path, { redirect: 'manual' });

  it('has no English page, and names none', async () => {
    for (const path of ['/en', '/en/about', '/og/en/home.png']) {
      const answer = await get(path);
      expect([answer.status, await answer.text()]).toEqual([
        404,
        expect.stringContaining('<html lang="pl"'),
      ]);
    }
    for (const path of ['/', '/kontakt', '/sitemap.xml', '/api/widget-config?lang=en']) {
      expect(await (await get(path)).text()).not.toMatch(/\/en\b|hreflang/i);
    }
  });

  it('sends the links of English widgets on to the Polish pages', async () => {
    for (const id of ['privacy', 'cookies', 'contact']) {
      const { status, headers } = await get(routeIn('en', id).path);
      expect([status, headers.get('location')]).toEqual([302, routeIn('pl', id).path]);
    }
  });
});
