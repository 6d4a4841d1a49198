/** @module-tag release */
import { beforeAll, describe, expect, it } from 'vitest';
import { hostedFormPath } from '#contract/hosted-form';
import { axeViolations, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { setUpStage } from '#testing/browser/stage';
import {
  field,
  fillForm,
  firedEvents,
  MESSAGE,
  note,
  recordEvents,
  send,
  sendValidForm,
} from '#testing/browser/widget-actions';

const stage = setUpStage();
const ODD_NAME = 'Żuk & <Syn> 100%/?';
const address = (query = '', name = 'partner') =>
  `${stage.product.url}/formularz/${encodeURIComponent(name)}?${query}`;
const framed = (query, attributes = '') =>
  `<iframe title="Kontakt" src="${address(`frame=1&${query}`)}" width="100%" height="900" ${attributes}></iframe>`;
const helper = () => `<script async src="${stage.product.url}/embed/frame.js"></script>`;
const sourceOf = async (email) => (await stage.messagesFrom(email)).map(({ source }) => source);

beforeAll(() => stage.product.cli(['partner', 'add', ODD_NAME, '--origin', 'https://zuk.example']));

describe('the link', () => {
  it.each([true, false])(
    'credits its partner and keeps its options (JavaScript: %s)',
    async (javaScriptEnabled) => {
      const query =
        'services=rodo+audit&service=audit&reference=R1&campaign=targi&utm_source=qr&accent=0b6b5d';
      const { page } = await stage.open(address(query, ODD_NAME), {
        context: { javaScriptEnabled },
      });
      await page.getByText(ODD_NAME).waitFor();
      expect(await page.locator('option').count()).toBe(3);
      const email = await sendValidForm(page);

      expect(await stage.messagesFrom(email)).toMatchObject([
        {
          service: 'audit',
          source: { partner: ODD_NAME, reference: 'R1', campaign: 'targi', utm_source: 'qr' },
        },
      ]);
      expect(await page.locator('option').count()).toBe(3);
    },
  );

  it('survives being pasted, for a name that ends in a full stop', async () => {
    const name = 'Kowalski sp. z o.o.';
    await stage.product.cli(['partner', 'add', name, '--origin', 'https://kowalski.example']);
    expect(hostedFormPath(name)).toMatch(/\w$/);

    for (const path of [hostedFormPath(name), '/formularz/kowalski%20sp.%20z%20o.o']) {
      expect(await (await fetch(stage.product.url + path)).text()).toContain(name);
    }
  });

  it.each([
    ['background=10202b', 'light'],
    ['background=2e6fd0&accent=1d3f6e', 'light'],
    ['background=fff8e0', 'dark'],
    ['accent=ffd700', 'light'],
    ['accent=0b6b5d&accent-text=333333', 'dark'],
    ['accent-text=111111', 'light'],
  ])('is readable without its script under %s, on a %s system', async (colours, colorScheme) => {
    allowConsoleErrors(failedRequest('/embed/hosted.js'));
    const { page } = await stage.open(address(colours), {
      context: { colorScheme },
      before: (opened) => opened.route('**/hosted.js', (route) => route.abort()),
    });

    expect(await axeViolations(page, undefined, { coloursOnly: true })).toEqual([]);
  });

  it('comes back with its options when the address of a native post is opened again', async () => {
    const { page } = await stage.open(address('lang=en&service=audit', ODD_NAME));
    await page.goto(await page.$eval('form', (form) => form.action));

    await page.getByText(ODD_NAME).waitFor();
    expect(await page.inputValue('[name=service]')).toBe('audit');
    expect(await page.getAttribute('[part=link]', 'href')).toBe('/en/privacy-policy');
  });

  it('is accessible in both themes, and keeps what was typed before its script came', async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const { page } = await stage.open('', { head: '', context: { viewport: PHONE } });
    await page.route('**/embed/hosted.js', (route) => held.then(() => route.continue()));
    await page.goto(address(), { waitUntil: 'commit' });
    const email = await fillForm(page);
    release();
    await page.locator('[data-ready]').waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await axeViolations(page, undefined, { coloursOnly: true })).toEqual([]);
    await send(page);

    await expect
      .poll(() => sourceOf(email))
      .toMatchObject([{ partner: 'partner', page: '/formularz/partner' }]);
  });

  it('is not found for a stranger, and puts nothing from its address into the page as code', async () => {
    const evil = encodeURIComponent('"></style></script><script>alert(1)</script>');
    const options = ['theme', 'lang', 'accent', 'campaign', 'reference', 'services'].map(
      (name) => `${name}=${evil}`,
    );

    expect((await fetch(address('', 'obcy'))).status).toBe(404);
    expect(await (await fetch(address(options.join('&')))).text()).not.toContain('<script>alert');
  });

  it('without JavaScript keeps the same text sent through two partners', async () => {
    const body = new URLSearchParams({
      firstName: 'Ewa',
      lastName: 'Kot',
      email: 'dwa@example.com',
      message: MESSAGE,
    });
    for (const hosted of ['partner', ODD_NAME, 'partner']) {
      await fetch(`${stage.product.url}/api/contact?${new URLSearchParams({ hosted })}`, {
        method: 'POST',
        body,
      });
    }

    expect(await sourceOf('dwa@example.com')).toHaveLength(2);
  });

  it("takes no tags from another partner's link", async () => {
    const { page } = await stage.open(address('utm_source=obcy', ODD_NAME));
    await page.goto(address());

    expect((await sourceOf(await sendValidForm(page)))[0]).not.toHaveProperty('utm_source');
  });

  it('loses no enquiry when the partner is removed while it is open', async () => {
    await stage.product.cli(['partner', 'add', 'byly', '--origin', 'https://byly.example']);
    const { page } = await stage.open(address('', 'byly'));
    await stage.product.cli(['partner', 'remove', 'byly']);

    expect(await sourceOf(await sendValidForm(page))).toMatchObject([{ partner: null }]);
  });
});

describe('the frame', () => {
  it("takes the form's height, the visit's tags, and tells the page of a message", async () => {
    const url = `${stage.publish(framed('') + helper(), { head: '' })}?utm_source=list`;
    const { page } = await stage.open(url, { before: recordEvents });
    const frame = page.frameLocator('iframe');
    const spare = () =>
      frame.locator('body').evaluate((body) => Math.abs(innerHeight - body.offsetHeight));
    await expect.poll(spare).toBeLessThan(2);
    const email = await sendValidForm(frame);
    await expect.poll(spare).toBeLessThan(2);

    expect(await sourceOf(email)).toMatchObject([{ partner: 'partner', utm_source: 'list' }]);
    expect(await firedEvents(page, 'contact-sent')).toHaveLength(1);
  });

  it('without JavaScript shows a refusal with the text kept, and then sends', async () => {
    allowConsoleErrors(failedRequest('/api/contact'));
    const { page } = await stage.open(framed(''), {
      head: '',
      context: { javaScriptEnabled: false },
    });
    const frame = page.frameLocator('iframe');
    const email = await fillForm(frame);
    await field(frame, 'Email').fill('anna');
    await send(frame);
    await note(frame).waitFor();
    expect(await field(frame, 'Wiadomość').inputValue()).toBe(MESSAGE);
    await field(frame, 'Email').fill(email);
    await field(frame, 'Email').press('Enter');
    await frame.locator('[data-sent=true]').waitFor();

    expect(await sourceOf(email)).toMatchObject([{ partner: 'partner' }]);
  });

  it('sends from a sandbox that hides its origin', async () => {
    const { page } = await stage.open(framed('', 'sandbox="allow-scripts"'), { head: '' });
    const frame = page.frameLocator('iframe');
    await frame.locator('[data-ready]').waitFor();

    expect(await sourceOf(await sendValidForm(frame))).toMatchObject([{ partner: 'partner' }]);
  });

  it("is refused on any site but that partner's", async () => {
    allowConsoleErrors(/frame-ancestors/);
    const other = `<iframe src="${address('frame=1', ODD_NAME)}"></iframe>`;
    for (const [html, origin] of [
      [other, stage.origin],
      [framed(''), `http://stranger.test:${stage.site.port}`],
    ]) {
      const { page, problems } = await stage.open(html, { head: '', origin });

      await expect.poll(() => problems.join()).toContain('frame-ancestors');
      expect(await page.frameLocator('iframe').locator('form').count()).toBe(0);
    }
  });
});
