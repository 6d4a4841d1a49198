import { expect, it } from 'vitest';
import { SHIPPED } from '../../site/i18n/editions';
import { routeIn, ROUTES } from '../../site/routes';
import { siteSuite } from '#testing/browser/site-suite';

const suite = siteSuite({ env: { COMPANY_NAME: 'Próba & "Syn" </script> sp. z o.o.' } });

const get = (path) => fetch(suite.product.url + path, { redirect: 'manual' });
const spaced = (text) => text.replace(/\s+/g, ' ').trim();

function alternatesOf({ id }) {
  const [pl, en] = ['pl', 'en'].map((lang) => suite.product.url + routeIn(lang, id).path);
  return [
    ['pl', pl],
    ['en', en],
    ['x-default', pl],
  ];
}

function readHead(page) {
  return page.evaluate(() => ({
    title: document.title,
    lang: document.documentElement.lang,
    alternates: [...document.querySelectorAll('link[hreflang]')].map((link) => [
      link.hreflang,
      link.href,
    ]),
    canonical: [...document.querySelectorAll('link[rel=canonical]')].map((link) => link.href),
    meta: [...document.querySelectorAll('meta[content]')]
      .map((meta) => [meta.name || meta.getAttribute('property'), meta.content])
      .sort(),
    entities: [...document.querySelectorAll('script[type="application/ld+json"]')].map((script) =>
      JSON.parse(script.textContent),
    ),
  }));
}

async function servedPages() {
  const { page } = await suite.open({ javaScriptEnabled: false });
  const pages = [];
  for (const route of ROUTES) {
    await page.goto(route.path);
    const main = spaced(await page.locator('main').textContent());
    const head = await readHead(page);
    pages.push({ route, main, head, meta: Object.fromEntries(head.meta) });
  }
  return pages;
}

it('serves each page with its own tags and a 1200×630 picture', async () => {
  const pages = await servedPages();
  for (const name of ['description', 'keywords', 'og:title', 'og:image', 'twitter:title']) {
    expect(new Set(pages.map(({ meta }) => meta[name]).filter(Boolean)).size).toBe(ROUTES.length);
  }
  expect(new Set(pages.map(({ head }) => head.title)).size).toBe(ROUTES.length);
  for (const { route, head, meta } of pages) {
    expect(head.canonical).toEqual([suite.product.url + route.path]);
    expect([head.lang, meta['og:locale']]).toEqual(
      route.path.startsWith('/en') ? ['en', 'en_GB'] : ['pl', 'pl_PL'],
    );
    expect(head.alternates).toEqual(alternatesOf(route));
  }
  // Each picture takes a process of its own, so these two stand for the rest.
  for (const { meta } of [pages[1], pages.at(-1)]) {
    const png = Buffer.from(await (await fetch(meta['og:image'])).arrayBuffer());
    expect([png.toString('ascii', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      'PNG',
      1200,
      630,
    ]);
  }
});

it('describes in structured data what each page shows', async () => {
  for (const { route, head, main } of await servedPages()) {
    const byType = Object.fromEntries(head.entities.map((entity) => [entity['@type'], entity]));
    expect(byType.Organization).toMatchObject({
      name: 'Próba & "Syn" </script> sp. z o.o.',
      foundingDate: '2024',
      numberOfEmployees: { minValue: 5, maxValue: 10 },
      address: { addressLocality: 'Warszawa', streetAddress: expect.stringMatching(/\S/) },
      contactPoint: { contactType: 'customer service', availableLanguage: ['Polish', 'English'] },
    });
    expect('Service' in byType).toBe(route.kind === 'service');
    expect('ContactPage' in byType).toBe(route.kind === 'contact');
    expect('FAQPage' in byType).toBe(['service', 'contact'].includes(route.kind));
    expect(byType.BreadcrumbList?.itemListElement.at(-1).name).toBe(
      route.kind === 'home' ? undefined : SHIPPED[route.lang].copy.routes[route.id].name,
    );
    for (const { name, acceptedAnswer } of byType.FAQPage?.mainEntity ?? []) {
      expect(main).toContain(spaced(name));
      expect(main).toContain(spaced(acceptedAnswer.text));
    }
  }
});

it('lists every page in the sitemap and serves the well-known files', async () => {
  const { url } = suite.product;
  const sitemap = await (await get('/sitemap.xml')).text();
  const listed = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map((match) => match[1]);
  expect(listed.toSorted()).toEqual(ROUTES.map(({ path }) => url + path).toSorted());
  for (const route of ROUTES) {
    const entry = sitemap
      .split('\n')
      .find((line) => line.includes(`<loc>${url}${route.path}</loc>`));
    const links = [...entry.matchAll(/hreflang="(.+?)" href="(.+?)"/g)];
    expect(links.map((match) => match.slice(1))).toEqual(alternatesOf(route));
  }
  expect(await (await get('/robots.txt')).text()).toContain(`Sitemap: ${url}/sitemap.xml`);

  const security = await (await get('/.well-known/security.txt')).text();
  expect(security).toMatch(/^Contact: mailto:\S+@\S+$/m);
  expect(Date.parse(/^Expires: (.*)$/m.exec(security)[1])).toBeGreaterThan(Date.now());
  for (const icon of ['/favicon.ico', '/icon.svg', '/apple-touch-icon.png', '/icon-512.png']) {
    expect((await get(icon)).headers.get('content-type')).toMatch(/^image\//);
  }
});

it('answers 404 with a page, and 301 for old and sloppy addresses', async () => {
  const missing = await get('/uslugi/brak');
  expect(missing.status).toBe(404);
  expect(await missing.text()).toContain('<meta name="robots" content="noindex"');
  for (const [from, to] of [
    ['/gdpr-cookies', '/rodo-cookies'],
    ['/gdpr-cookies/', '/rodo-cookies'],
    ['/uslugi/nis2/?utm_source=x', '/uslugi/nis2?utm_source=x'],
    ['/Kontakt', '/kontakt'],
    ['/EN/', '/en'],
  ]) {
    const { status, headers } = await get(from);
    expect([status, headers.get('location')]).toEqual([301, to]);
  }
});
