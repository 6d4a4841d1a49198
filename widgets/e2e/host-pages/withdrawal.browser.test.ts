import { describe, expect, it } from 'vitest';
import { axeViolations } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { BANNER, FORM, setUpStage } from '#testing/browser/stage';
import { setUpThirdParty } from '#testing/browser/third-party';
import { button, chooseInSettings, field, openSettings } from '#testing/browser/widget-actions';

const stage = setUpStage();
const tracker = setUpThirdParty();

const gated = (code, category = 'marketing') =>
  `<script type="text/plain" data-consent="${category}">${code}</script>`;
/** As a chat does: it calls home from a timer and at its end, and adds its frame later. */
const chat = () =>
  gated(`setInterval(() => fetch('${tracker.url}/timer', { mode: 'no-cors' }), 50);
    addEventListener('pagehide', () => navigator.sendBeacon('${tracker.url}/farewell'));
    setTimeout(() => document.body.append(Object.assign(document.createElement('iframe'),
      { id: 'chat', src: '${tracker.url}/frame.live' })), 50)`);

const offer = (page) => page.locator('[part=reload]');
const loads = (requests) =>
  requests.filter((r) => r.isNavigationRequest() && !r.frame().parentFrame());
const methods = (requests) => loads(requests).map((request) => request.method());

async function accept(page) {
  await chooseInSettings(page, 'Akceptuj wszystkie');
  await expect.poll(() => tracker.hits).toEqual(expect.arrayContaining(['/timer', '/from-frame']));
}

async function withdraw(page) {
  await openSettings(page);
  await button(page, 'Odrzuć wszystkie').click();
}

const reloading = (page, cause) => Promise.all([page.waitForEvent('load'), cause()]);

/** The paths that the tracker is still asked for, once what was under way has arrived. */
async function stillCalled() {
  await new Promise((resolve) => setTimeout(resolve, 200));
  tracker.hits.length = 0;
  await new Promise((resolve) => setTimeout(resolve, 400));
  return [...new Set(tracker.hits)];
}

describe('a withdrawal reloads the page', () => {
  it('once, in its place, and the third party falls silent', async () => {
    const { page, requests } = await stage.open(
      `<div style="height:5000px"></div>${chat()}${BANNER}`,
    );
    await page.evaluate(() => {
      history.replaceState({ own: 1 }, '', '#cennik');
      scrollTo(0, 1200);
      addEventListener('pagehide', () => sessionStorage.setItem('own', 'saved'));
    });
    await accept(page);
    await reloading(page, () => withdraw(page));

    expect(tracker.hits).not.toContain('/farewell');
    expect(await stillCalled()).toEqual([]);
    expect(loads(requests)).toHaveLength(2);
    expect(
      await page.evaluate(() => [scrollY, location.hash, history.state, sessionStorage.own]),
    ).toEqual([1200, '#cennik', { own: 1 }, 'saved']);
  });

  it('in every tab, and keeps its receipt while our server is down', async () => {
    allowConsoleErrors(failedRequest('/api/consent'));
    const { page } = await stage.open(chat() + BANNER);
    await accept(page);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.locator('#chat').waitFor();
    await page.context().route('**/api/consent', (route) => route.abort());
    await reloading(page, () => reloading(other, () => withdraw(other)));
    expect(await stillCalled()).toEqual([]);

    await page.context().unrouteAll();
    await page.reload();
    const _id = await page.evaluate(() => JSON.parse(localStorage['cookieConsent:meta']).id);
    await expect
      .poll(() => stage.product.db.collection('consent_receipts').findOne({ _id }))
      .toMatchObject({ button: 'reject' });
  });

  it('with the text of our own form, and after a field of the page was emptied again', async () => {
    const { page } = await stage.open(
      `<input aria-label="Szukaj"><input type="checkbox" aria-label="Menu">${FORM}${chat()}${BANNER}`,
    );
    await accept(page);
    await field(page, 'Wiadomość').fill('Szkic');
    for (const text of ['audyt', '']) await field(page, 'Szukaj').fill(text);
    await field(page, 'Menu').check();
    await page.frameLocator('#chat').locator('p').click();
    await reloading(page, () => withdraw(page));

    await expect.poll(() => field(page, 'Wiadomość').inputValue()).toBe('Szkic');
  });

  it.each([
    [
      "the page's own listener",
      `addEventListener('reduta:consent', ({ detail }) => detail.marketing &&
        document.head.append(Object.assign(document.createElement('script'), { src: URL })))`,
    ],
    [
      'Tag Manager',
      `window.google_tag_manager = {};
      window.dataLayer = Object.assign([], { push: (entry) => entry.marketing && setTimeout(() =>
        document.head.append(Object.assign(document.createElement('script'), { src: URL }))) })`,
    ],
  ])('when %s has started a tracker on our word', async (_, code) => {
    const script = `<script>${code.replace('URL', `'${tracker.url}/tag.chat'`)}</script>`;
    const { page } = await stage.open(
      `${script}<reduta-cookie-banner consent-mode></reduta-cookie-banner>`,
    );
    await chooseInSettings(page, 'Akceptuj wszystkie');
    await expect.poll(() => tracker.hits).toContain('/from-timer');
    await reloading(page, () => withdraw(page));

    expect(await stillCalled()).toEqual([]);
  });

  it('not when only frames and scripts that never ran have lost their consent', async () => {
    const frame = `<iframe data-consent="marketing" data-consent-src="${tracker.url}/frame.live"></iframe>`;
    const { page, requests } = await stage.open(frame + gated('', 'analytics') + BANNER);
    await chooseInSettings(page, 'Akceptuj wszystkie');
    await expect.poll(() => tracker.hits).toContain('/from-frame');
    await openSettings(page);
    await page.getByLabel('Marketingowe').uncheck();
    await button(page, 'Zapisz preferencje').click();

    expect(await stillCalled()).toEqual([]);
    expect([loads(requests).length, await offer(page).count()]).toEqual([1, 0]);
  });

  it('only when its receipt has arrived, if the browser stores nothing', async () => {
    const before = (page) => page.addInitScript(() => (Storage.prototype.setItem = undefined));
    const { page, requests } = await stage.open(chat() + BANNER, { before });
    await accept(page);
    const held = new Promise((resolve) => page.route('**/api/consent', resolve, { times: 1 }));
    await withdraw(page);
    await offer(page).waitFor();
    expect(loads(requests)).toHaveLength(1);

    await reloading(page, async () => (await held).continue());
    expect(await stillCalled()).toEqual([]);
  });

  it('only when the network is back', async () => {
    allowConsoleErrors(failedRequest(''), /Failed to fetch/);
    const { page } = await stage.open(chat() + BANNER);
    await accept(page);
    await page.context().setOffline(true);
    await withdraw(page);
    await offer(page).waitFor();

    await reloading(page, () => page.context().setOffline(false));
    expect(await stillCalled()).toEqual([]);
  });

  it('not in a loop, on a page that takes consent back at every load', async () => {
    const raise = `setTimeout(() => document.querySelector('reduta-cookie-banner').revision = 2, 100)`;
    const { page, requests } = await stage.open(gated(raise) + BANNER);
    await button(page, 'Akceptuj wszystkie').click();
    await offer(page).waitFor();

    expect(loads(requests)).toHaveLength(2);
  });
});

describe('a withdrawal unloads the frames and offers a reload', () => {
  it.each([
    ['a field', '<textarea id="own"></textarea>', (page) => page.locator('#own')],
    ['an editor', '<div id="own" contenteditable></div>', (page) => page.locator('#own')],
    [
      'a shadow root',
      '<div><template shadowrootmode="open"><input id="own"></template></div>',
      (page) => page.locator('#own'),
    ],
    [
      'a closed shadow root',
      `<div id="own"></div><script>{ const box = document.querySelector('#own'), root = box.attachShadow({ mode: 'closed' });
        root.innerHTML = '<input style="width:100%">'; box.read = () => root.firstChild.value }</script>`,
      (page) => page.locator('#own'),
    ],
    [
      'an editor that draws the text itself',
      '<div id="own" contenteditable onbeforeinput="this.append(event.data); return false"></div>',
      (page) => page.locator('#own'),
    ],
    [
      'a frame in a shadow root',
      '<div><template shadowrootmode="open"><iframe id="editor" srcdoc="<input>"></iframe></template></div>',
      (page) => page.frameLocator('#editor').locator('input'),
    ],
    [
      'a frame',
      '<iframe id="editor" srcdoc="<input>"></iframe>',
      (page) => page.frameLocator('#editor').locator('input'),
    ],
  ])('to a visitor who has typed in %s of the page', async (_, html, find) => {
    const payment = `<iframe id="payment" src="${tracker.url.replace('tracker', 'bank')}/pay"></iframe>`;
    const { page, requests } = await stage.open(html + payment + chat() + BANNER, {
      context: { reducedMotion: 'reduce' },
    });
    await accept(page);
    await find(page).click();
    // The banner notes a focused frame in a timer, which no person could outrun.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    await page.keyboard.type('Zamówienie');
    await withdraw(page);
    await offer(page).waitFor();

    expect(await stillCalled()).toEqual(['/timer']);
    expect(await find(page).evaluate((own) => own.read?.() ?? own.value ?? own.textContent)).toBe(
      'Zamówienie',
    );
    expect(await page.frameLocator('#payment').locator('p').count()).toBe(1);
    expect(await axeViolations(page, 'reduta-cookie-banner')).toEqual([]);
    expect(loads(requests)).toHaveLength(1);

    await reloading(page, () => button(page, 'Odśwież stronę').click());
    expect(await stillCalled()).toEqual([]);
  });

  it('to a visitor who typed before our script arrived, or in an earlier step', async () => {
    const { page, requests } = await stage.open(`<input>${chat()}${BANNER}`, { head: '' });
    await page.locator('input').fill('Krok pierwszy');
    await page.addScriptTag({ url: `${stage.product.url}/embed.js` });
    await accept(page);
    await page.locator('main > input').evaluate((input) => input.remove());
    await withdraw(page);
    await button(page, 'Później').click();

    expect(await stillCalled()).toEqual(['/timer']);
    expect([loads(requests).length, await offer(page).count()]).toEqual([1, 0]);
    await withdraw(page);
    await offer(page).waitFor();
  });

  it('while a posted form waits for its answer', async () => {
    let deliver;
    stage.site.put('/platnosc', new Promise((resolve) => (deliver = () => resolve('Zapłacono'))));
    const form = '<form method="post" action="/platnosc"><button>Zapłać</button></form>';
    const { page } = await stage.open(form + chat() + BANNER);
    await accept(page);
    const other = await page.context().newPage();
    await other.goto(stage.publish(BANNER));
    await button(page, 'Zapłać').click({ noWaitAfter: true });
    await expect.poll(() => stage.site.methods('/platnosc')).toEqual(['POST']);
    await withdraw(other);
    await stillCalled();
    deliver();

    await page.getByText('Zapłacono').waitFor({ timeout: 5000 });
  });

  async function openAnswer(head) {
    const answer = stage.publish(chat() + BANNER);
    const form = `<form method="post" action="${answer}#numer"><button>Kup</button></form>`;
    const opened = await stage.open(form + BANNER, { head });
    await Promise.all([
      opened.page.waitForURL(`${answer}#numer`),
      button(opened.page, 'Kup').click(),
    ]);
    await opened.page.waitForFunction(() => window.Reduta);
    await accept(opened.page);
    return opened;
  }

  it('on the answer to a posted form, which is never posted again', async () => {
    const { page, requests } = await openAnswer(stage.script.replace('async', ''));
    await withdraw(page);
    await offer(page).waitFor();
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
    await reloading(page, () => button(page, 'Odśwież stronę').click());

    expect(methods(requests)).toEqual(['GET', 'POST', 'GET']);
  });

  it('or reloads without the POST, if that came from a page without our script', async () => {
    const { page, requests } = await openAnswer('');
    await reloading(page, () => withdraw(page));

    expect(methods(requests)).toEqual(['GET', 'POST', 'GET']);
  });
});
