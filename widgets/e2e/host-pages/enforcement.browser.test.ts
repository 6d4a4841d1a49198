import { describe, expect, it } from 'vitest';
import { chooseConsent } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { BANNER, FORM, setUpStage, TOASTS } from '#testing/browser/stage';
import {
  banner,
  button,
  chooseInSettings,
  openSettings,
  sendValidForm,
  storedConsent,
  toast,
} from '#testing/browser/widget-actions';

const stage = setUpStage();
const log = (name) => `(window.ran ??= []).push('${name}');`;
const ran = (page) => page.evaluate(() => window.ran ?? []);
const gated = (category, attributes, text = '') =>
  `<script type="text/plain" data-consent="${category}" ${attributes}>${text}</script>`;

describe('gated scripts', () => {
  it('each run once, in document order, and only with their category', async () => {
    allowConsoleErrors(failedRequest('/missing.js'));
    let deliver;
    stage.site.put('/slow.js', new Promise((resolve) => (deliver = () => resolve(log('slow')))));
    stage.site.put('/quick.js', log('quick'));
    const { page } = await stage.open(
      gated('analytics', 'data-src="/slow.js"') +
        gated('analytics', '', log('inline')) +
        gated('marketing', '', log('advert')) +
        gated('analytics marketing', '', log('both')) +
        gated('statistics', '', log('misspelt')) +
        gated('analytics', 'data-src="/missing.js"') +
        gated('analytics', 'src="/quick.js" async') +
        `<form><input id="note"></form>${BANNER}`,
    );
    // Typed text keeps the page from reloading at the withdrawal.
    await page.locator('#note').pressSequentially('abc');
    await openSettings(page);
    await page.getByLabel('Analityczne').check();
    await Promise.all([
      page.waitForRequest('**/slow.js'),
      button(page, 'Zapisz preferencje').click(),
    ]);
    expect(await ran(page)).toEqual([]);
    deliver();
    await expect.poll(() => ran(page)).toEqual(['slow', 'inline', 'quick']);

    await page.evaluate(
      (html) => document.body.insertAdjacentHTML('beforeend', html),
      gated('analytics', '', log('later')),
    );
    await chooseInSettings(page, 'Odrzuć wszystkie');
    await chooseInSettings(page, 'Akceptuj wszystkie');
    await expect
      .poll(() => ran(page))
      .toEqual(['slow', 'inline', 'quick', 'later', 'advert', 'both']);
  });

  it("run for a returning visitor, after the page's listeners have heard the choice", async () => {
    const head = stage.script.replace('async ', '');
    const listener = `<script>addEventListener('reduta:consent', () => { ${log('event')} })</script>`;
    const before = (page) => chooseConsent(page, { analytics: true });
    const body = BANNER + gated('analytics', '', log('script')) + listener;
    const { page } = await stage.open(body, { head, before });

    await expect.poll(() => ran(page)).toEqual(['event', 'script']);
  });
});

describe('withdrawal', () => {
  it('removes listed cookies when the choice has lapsed since the last visit', async () => {
    const banner = (revision) =>
      `<reduta-cookie-banner revision="${revision}" clear-analytics="_ga"></reduta-cookie-banner>`;
    const { page } = await stage.open(banner(1));
    await chooseInSettings(page, 'Akceptuj wszystkie');
    await page.evaluate(() =>
      ['_ga', 'cart'].map((name) => (document.cookie = `${name}=1;path=/`)),
    );
    await page.goto(stage.publish(banner(2)));
    await expect.poll(() => page.evaluate(() => document.cookie)).toBe('cart=1');
  });

  it('removes listed cookies, on the parent domain too, and unloads frames', async () => {
    stage.site.put('/film', 'Film');
    const { page } = await stage.open(
      `<iframe data-consent="marketing" data-src="/film"></iframe>
       <reduta-cookie-banner clear-analytics="_ga _ga_*" clear-marketing="ad.id, _fbp"></reduta-cookie-banner>`,
    );
    await chooseInSettings(page, 'Akceptuj wszystkie');
    await page.frameLocator('iframe').getByText('Film').waitFor();
    await page.evaluate(() => {
      for (const cookie of [
        '_ga=1;domain=partner.test;path=/',
        '_ga=2;path=/',
        '_ga_X1=1;domain=www.partner.test;path=/oferta',
        '_fbp=1;path=/oferta/',
        'ad.id=1',
        'adXid=1;path=/',
        '_gat=1;path=/',
      ]) {
        document.cookie = cookie;
      }
    });
    await chooseInSettings(page, 'Odrzuć wszystkie');

    expect((await page.context().cookies()).map(({ name }) => name).sort()).toEqual([
      '_gat',
      'adXid',
    ]);
    await expect.poll(() => page.frames()[1].url()).toBe('about:blank');
    await button(page, 'Zezwól i pokaż').waitFor();
  });
});

describe('a Content-Security-Policy', () => {
  it.each([
    ['with our origin', (ours) => `default-src 'self' ${ours}`],
    [
      'with a nonce and strict-dynamic',
      (ours) => `default-src 'self'; connect-src ${ours}; script-src 'nonce-abc' 'strict-dynamic'`,
    ],
    [
      'with a nonce and Trusted Types',
      (ours) =>
        `default-src 'self'; connect-src ${ours}; script-src 'nonce-abc'; require-trusted-types-for 'script'; trusted-types reduta`,
    ],
  ])('%s is not violated', async (_, policy) => {
    const csp = policy(stage.product.url);
    stage.site.put('/nonce.js', '(window.ran ??= []).push(document.currentScript.nonce)');
    const inline = csp.includes('nonce') ? gated('analytics', 'nonce="abc"', log('inline')) : '';
    const { page, problems } = await stage.open(
      `${gated('analytics', 'nonce="abc" data-src="/nonce.js"')}${inline}${FORM}${TOASTS}
       <iframe data-consent="marketing" data-src="/nonce.js"></iframe>
       <reduta-cookie-banner reopen-button theme="dark"></reduta-cookie-banner>`,
      {
        head: stage.script.replace('async', 'nonce="abc"'),
        headers: { 'Content-Security-Policy': csp },
      },
    );
    await button(page, 'Zezwól i pokaż').waitFor();
    await chooseInSettings(page, 'Akceptuj wszystkie');
    await sendValidForm(page);
    await toast(page).waitFor();

    const colour = (element) => getComputedStyle(element).backgroundColor;
    await page.mouse.move(0, 0);
    expect(await button(page, 'Wyślij wiadomość').evaluate(colour)).toBe('rgb(33, 70, 199)');
    expect(await ran(page)).toEqual(inline ? ['abc', 'inline'] : ['abc']);
    expect(problems).toEqual([]);
  });
});

describe('storage', () => {
  function fillStorage() {
    for (let size = 2 ** 23, index = 0; size >= 1;) {
      try {
        localStorage.setItem(`${index++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  }

  it.each([
    [
      'throws when read',
      () =>
        Object.defineProperty(window, 'localStorage', {
          get: () => {
            throw new DOMException('Denied', 'SecurityError');
          },
        }),
    ],
    ['is full', fillStorage],
    ['holds true', () => (localStorage.cookieConsent = 'true')],
    [
      'holds broken JSON',
      () => (localStorage.cookieConsent = localStorage['cookieConsent:meta'] = '{"a'),
    ],
  ])('that %s: the choice holds for this page, and the form sends', async (_, spoil) => {
    const before = (page) => page.addInitScript(spoil);
    const { page, problems, posts } = await stage.open(
      gated('analytics', '', log('stats')) + FORM + BANNER,
      { before },
    );
    await button(page, 'Akceptuj wszystkie').click();
    await page.locator('reduta-cookie-banner').evaluate((e) => e.setAttribute('theme', 'dark'));
    await sendValidForm(page);

    expect(await banner(page).count()).toBe(0);
    expect(await ran(page)).toEqual(['stats']);
    expect(posts('/api/consent')).toHaveLength(1);
    expect(problems).toEqual([]);
  });

  it('that has filled up since a consent does not keep it after withdrawal', async () => {
    const { page } = await stage.open(BANNER);
    await chooseInSettings(page, 'Akceptuj wszystkie');
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await chooseInSettings(page, 'Odrzuć wszystkie');

    expect(await storedConsent(page)).toBeNull();
  });
});
