/** @module-tag release */
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { startProduct } from '#testing/api/product';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { htmlPage, startPartnerSite } from '#testing/browser/partner-site';
import { ENGINES, KEYS, useEngine } from '#testing/engines/engine';
import { startThirdParty } from '#testing/engines/third-party';

const BANNER = '<reduta-cookie-banner></reduta-cookie-banner>';
const PLACEHOLDER = '[part~=placeholder]';

/** `log` gets what the gated scripts push, each frame that loads, and any uncaught error. */
const RECORDER = `<script>
  window.log = [];
  addEventListener('message', ({ data }) => log.push(data));
  addEventListener('error', ({ message }) => log.push(message));
</script>`;

let product;
let site;
let origin;
let thirdParty;

beforeAll(async () => {
  [product, site] = await Promise.all([startProduct(), startPartnerSite()]);
  origin = `http://127.0.0.1:${site.port}`;
  await product.cli(['partner', 'add', 'partner', '--origin', origin]);
});
afterAll(async () => {
  site?.stop();
  await product?.stop();
});
beforeEach(async () => {
  thirdParty = await startThirdParty();
  thirdParty.putScript('/stats.js', `log.push('/stats.js'); ${thirdParty.reportReturn('script')}`);
});
afterEach(() => thirdParty.stop());

function publish(body) {
  const path = `/${randomUUID()}`;
  const head = `${RECORDER}<script async src="${product.url}/embed.js"></script>`;
  site.put(path, htmlPage(BANNER + body, head));
  return origin + path;
}

const inline = (code, attributes = '') =>
  `<script type="text/plain" data-consent="analytics" ${attributes}>${code}</script>`;
const external = (path) => inline('', `data-src="${thirdParty.url}${path}"`);
const frame = (path, attributes = '') =>
  `<iframe title="Film" data-consent="marketing" data-src="${thirdParty.url}${path}" ${attributes}></iframe>`;
const addFrame = (src) =>
  `document.body.append(Object.assign(document.createElement('iframe'), { src: '${src}' }));`;

const TRACKERS = ['/film', '/map', '/stats.js'];
const trackers = () => external('/stats.js') + frame('/film') + frame('/map', 'name="map"');

describe.each(Object.entries(ENGINES))('%s', (_engine, start) => {
  const browser = useEngine(start);

  const log = () => browser.run(() => window.log);
  const logged = (entry) => browser.until((wanted) => window.log.includes(wanted), entry);
  const isAt = (url) => browser.until((wanted) => location.href === wanted, url);
  const accept = () => browser.click('[part~=banner] button', 'Akceptuj wszystkie');

  async function withdraw() {
    await browser.click('[part~=reopen]');
    await browser.click('[part~=settings] button', 'Odrzuć wszystkie');
    await browser.until(() => window.Reduta?.consent.has('marketing') === false);
  }

  /** Where a script has run. The new page has logged nothing. */
  async function withdrawAndReload() {
    await withdraw();
    await browser.until(() => window.Reduta && window.log.length === 0);
  }

  async function acceptTrackers(url) {
    await browser.goto(url);
    await browser.see('[part~=banner]');
    expect(thirdParty.requests).toEqual([]);
    await accept();
    for (const path of TRACKERS) await logged(path);
    expect(new Set(thirdParty.requests.splice(0))).toEqual(new Set(TRACKERS));
  }

  /** Nothing signals that a request will not come, so this gives one the time to. */
  async function lateRequests() {
    await pause(700);
    return thirdParty.requests;
  }

  let emptyPage;
  beforeEach(async () => {
    emptyPage = `${origin}/${randomUUID()}`;
    site.put(new URL(emptyPage).pathname, htmlPage(''));
    await browser.resize({ width: 1280, height: 900 });
    for (const url of [`${product.url}/robots.txt`, emptyPage]) {
      await browser.goto(url);
      await browser.run(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    }
  });

  it('a published banner grants one service by its placeholder, and another by its switch', async () => {
    const file = join(temporaryFolder(), 'banner.json');
    const services = ['youtube', 'meta-pixel', 'hotjar'];
    writeFileSync(file, JSON.stringify({ controller: 'Sklep', policyUrl: origin, services }));
    const { stdout } = await product.cli([
      'banner',
      'publish',
      'partner',
      '--file',
      file,
      '--json',
    ]);
    const tags = `<iframe title="Film" data-service="youtube" data-src="${thirdParty.url}/film"></iframe>
      <script type="text/plain" data-cookieconsent="statistics" src="${thirdParty.url}/stats.js"></script>
      <script type="text/plain" data-service="meta-pixel">log.push('pixel')</script>`;
    const path = `/${randomUUID()}`;
    site.put(
      path,
      htmlPage(tags, `${RECORDER}<script async src="${JSON.parse(stdout).script}"></script>`),
    );

    await browser.goto(origin + path);
    await browser.see('[part~=banner]');
    expect(thirdParty.requests).toEqual([]);
    await browser.click(`${PLACEHOLDER} button`);
    await logged('/film');
    await browser.click('[part~=banner] button', 'Ustawienia');
    await browser.click('[name=hotjar]');
    await browser.click('[part~=settings] button', 'Zapisz preferencje');
    await logged('/stats.js');
    expect(await log()).toEqual(['/film', '/stats.js']);
  });

  describe('the form', () => {
    async function fillAndSend() {
      const email = `${randomUUID().slice(0, 8)}@example.com`;
      await browser.click('[part~=banner] button', 'Odrzuć wszystkie');
      await browser.click('[name=firstName]');
      await browser.type(['Anna', 'Żółć', email].join(KEYS.tab));
      await browser.click('[name=message]');
      await browser.type(`Prosimy o ofertę audytu.${KEYS.tab} `);
      await browser.click('button', 'Wyślij wiadomość');
      await browser.see('[part~=toast]');
      return product.db.collection('contact_messages').find({ email }).toArray();
    }
    const typed = { firstName: 'Anna', lastName: 'Żółć', message: 'Prosimy o ofertę audytu.' };

    it('is sent from our site', async () => {
      await browser.goto(`${product.url}/kontakt`);
      await browser.see('#contact-form[data-ready]');
      expect(await fillAndSend()).toMatchObject([{ ...typed, source: { page: '/kontakt' } }]);
    });

    it("is sent from a partner's page", async () => {
      await browser.goto(
        publish('<reduta-contact-form></reduta-contact-form><reduta-toasts></reduta-toasts>'),
      );
      expect(await fillAndSend()).toMatchObject([{ ...typed, source: { partner: 'partner' } }]);
      expect(await log()).toEqual([]);
    });
  });

  describe('after a withdrawal', () => {
    it('Back leaves the page', async () => {
      await acceptTrackers(publish(trackers()));
      await withdrawAndReload();
      await browser.see(PLACEHOLDER);
      await browser.run(() => history.back());
      await isAt(emptyPage);
      expect(await lateRequests()).toEqual([]);
    });

    // Firefox keeps a page with an unload listener out of the cache, and restores its frames instead.
    it.each([
      ['may be cached', ''],
      ['has an unload listener', '<script>addEventListener("unload", () => {})</script>'],
    ])('on the next page, Back to one that %s makes no request', async (_, html) => {
      const next = publish('');
      const first = publish(`<a href="${next}">Dalej</a>${trackers()}${html}`);
      await acceptTrackers(first);
      await browser.click('a', 'Dalej');
      await isAt(next);
      await withdraw();
      await browser.run(() => history.back());
      await isAt(first);
      await browser.see(PLACEHOLDER);
      expect(await lateRequests()).toEqual([]);
    });

    it.each(['innerHTML', 'cloneNode'])('a copy made by %s makes no request', async (method) => {
      await browser.goto(publish(`<div id="view">${frame('/film')}</div>`));
      await accept();
      await logged('/film');
      thirdParty.requests.length = 0;
      await browser.run(() => {
        const view = document.querySelector('#view');
        window.copies = { innerHTML: view.innerHTML, cloneNode: view.cloneNode(true) };
      });
      await withdraw();
      await browser.run((name) => {
        const view = document.querySelector('#view');
        if (name === 'innerHTML') view.innerHTML = window.copies.innerHTML;
        else view.replaceWith(window.copies.cloneNode);
      }, method);
      await browser.see(PLACEHOLDER);
      expect(await lateRequests()).toEqual([]);
    });

    it('the answer to a posted form is not posted again', async () => {
      const answer = publish(trackers());
      await browser.goto(
        publish(`<form method="post" action="${answer}#numer"><button>Kup</button></form>`),
      );
      await browser.click('button', 'Kup');
      await isAt(`${answer}#numer`);
      await accept();
      await logged('/stats.js');
      await withdraw();
      // Without the Navigation API nothing tells of the POST, and the page reloads by itself.
      if (await browser.run(() => 'navigation' in window))
        await browser.click('button', 'Odśwież stronę');
      await browser.until(() => window.Reduta && window.log.length === 0);

      expect(site.methods(new URL(answer).pathname)).toEqual(['POST', 'GET']);
    });

    it('a script that was still loading never runs', async () => {
      let arrive;
      thirdParty.putScript('/slow.js', new Promise((resolve) => (arrive = resolve)));
      await browser.goto(publish(external('/slow.js') + inline('log.push("next")')));
      await accept();
      await expect.poll(() => thirdParty.requests).toEqual(['/slow.js']);
      await withdraw();
      arrive('log.push("/slow.js")');
      expect(await lateRequests()).toEqual(['/slow.js']);
      expect(await log()).toEqual([]);
    });
  });

  describe('a gated script', () => {
    async function runGated(html) {
      await browser.goto(publish(html + inline('log.push("end")')));
      await accept();
      await logged('end');
    }

    it('writes in its own place with document.write', async () => {
      thirdParty.putScript('/write.js', 'document.write("<b>D</b>")');
      const written = inline('document.write("<b>B</b>")');
      await runGated(`<p id="text">A${written}C${external('/write.js')}E</p>`);
      expect(await browser.run(() => document.querySelector('#text')?.innerText)).toBe('ABCDE');
    });

    it('has its DOMContentLoaded listener called once', async () => {
      const listen = (name) =>
        `document.addEventListener('DOMContentLoaded', () => log.push('${name}'))`;
      await runGated(`<script>${listen('page')}</script>${inline(listen('gated'))}`);
      await logged('gated');
      expect((await log()).sort()).toEqual(['end', 'gated', 'page']);
    });

    it('that is an inline module runs after the classic ones, as it would ungated', async () => {
      const module = (name) => inline(`log.push('${name}')`, 'data-type="module"');
      await runGated(module('first') + external('/stats.js') + module('second'));
      await logged('second');
      expect(await log()).toEqual(['/stats.js', 'end', 'first', 'second']);
    });
  });

  it.each([
    ['is gated', () => frame('/film')],
    ['a gated script adds', () => inline(addFrame(`${thirdParty.url}/film`))],
  ])('a frame that %s loads once, and not again when scrolled to', async (_, markup) => {
    await browser.goto(publish(`<div style="height:9000px"></div>${markup()}`));
    await accept();
    await logged('/film');
    expect(thirdParty.requests.splice(0)).toEqual(['/film']);
    await browser.run(() => document.querySelector('iframe').scrollIntoView());
    expect(await lateRequests()).toEqual([]);
    expect(await log()).toEqual(['/film']);
  });

  it.each([
    ['in the text', '', 'width="480" height="270"'],
    [
      'that fills a box',
      'position:relative;width:560px;padding-top:315px',
      'style="position:absolute;inset:0;width:100%;height:100%;border:0"',
    ],
  ])('a placeholder covers a frame %s, and grants its category', async (_, style, attributes) => {
    await browser.goto(publish(`<div style="${style}">${frame('/film', attributes)}</div>`));
    await browser.click('[part~=banner] button', 'Odrzuć wszystkie');
    const covered = await browser.see(PLACEHOLDER);
    await browser.click('button', 'Zezwól i pokaż');
    await logged('/film');

    const shown = await browser.see('iframe');
    for (const side of ['left', 'top', 'right', 'bottom']) {
      // A frame's default border is 2 px on each side.
      expect(Math.abs(covered[side] - shown[side]), side).toBeLessThanOrEqual(4);
    }
    expect(await browser.sees(PLACEHOLDER)).toBe(false);
    const choice = await browser.run(() => window.Reduta.consent.get());
    expect(choice).toMatchObject({ marketing: true, analytics: false });
  });

  it('the phone menu opens, closes on Escape and leads to a page', async () => {
    // Neither browser's window gets as narrow as a phone, but this is the same layout.
    await browser.resize({ width: 500, height: 800 });
    await browser.goto(product.url);
    await browser.see('html[data-hydrated]');
    await browser.click('[part~=banner] button', 'Odrzuć wszystkie');
    expect(await browser.sees('.navigation a')).toBe(false);

    await browser.click('.menu-toggle');
    await browser.see('.navigation a');
    await browser.type(KEYS.escape);
    await browser.see('.menu-toggle[aria-expanded=false]');
    await browser.type(KEYS.enter);
    await browser.click('.navigation [href="/uslugi/c-uas"]');
    await isAt(`${product.url}/uslugi/c-uas`);
    await browser.see('.menu-toggle[aria-expanded=false]');
    expect(await browser.run(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  });
});
