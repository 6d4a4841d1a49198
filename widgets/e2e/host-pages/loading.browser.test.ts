/** @module-tag release */
import { describe, expect, it } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { BANNER, FORM, setUpStage, TOASTS } from '#testing/browser/stage';
import {
  banner,
  button,
  field,
  fillForm,
  firedEvents,
  note,
  recordEvents,
  send,
  sendValidForm,
  toast,
} from '#testing/browser/widget-actions';

const stage = setUpStage();
const ALL = FORM + BANNER + TOASTS;

describe('how the script arrives', () => {
  it('twice, with two of each element: one banner, one post, independent forms', async () => {
    const head = stage.script + stage.script;
    const { page, problems, posts } = await stage.open(ALL + ALL, { head, before: recordEvents });
    await banner(page).waitFor();
    expect(await banner(page).count()).toBe(1);
    await button(page, 'Odrzuć wszystkie').click();
    const [first, second] = await page.locator('reduta-contact-form').all();
    await field(first, 'Imię').fill('Pierwszy');
    await sendValidForm(second);

    await toast(page).waitFor();
    expect(await toast(page).count()).toBe(1);
    expect(posts('/api/contact')).toHaveLength(1);
    expect(await field(first, 'Imię').inputValue()).toBe('Pierwszy');
    expect(await note(first).count()).toBe(0);
    expect(await firedEvents(page, 'ready')).toHaveLength(1);
    expect(problems).toEqual([]);
  });

  it.each([
    ['before the elements, blocking', (src) => ({ head: `<script src="${src}"></script>` })],
    ['after the elements', (src) => ({ tail: `<script src="${src}"></script>` })],
    ['as a module', (src) => ({ tail: `<script type="module" src="${src}?v=2"></script>` })],
    ['late, from a tag manager, with nothing but its address', (src) => ({ late: src })],
  ])('%s: everything mounts', async (_, arrange) => {
    const { head = '', tail = '', late } = arrange(`${stage.product.url}/embed.js`);
    const { page, problems } = await stage.open(ALL + tail, { head });
    if (late) await page.addScriptTag({ url: late });

    await button(page, 'Odrzuć wszystkie').click();
    await sendValidForm(page);
    await toast(page).waitFor();
    expect(problems).toEqual([]);
  });

  describe("when the form's file fails", () => {
    const withFallback = '<reduta-contact-form><a href="/kontakt">Napisz</a></reduta-contact-form>';

    it('once: it is asked for again', async () => {
      allowConsoleErrors(failedRequest('/embed/form.js'));
      const before = (page) => page.route('**/form.js', (route) => route.abort());
      const { page } = await stage.open(withFallback + TOASTS, { before });
      await sendValidForm(page);

      await toast(page).waitFor();
      expect(await page.getByRole('link', { name: 'Napisz' }).isVisible()).toBe(false);
    });

    it('for good: the fallback link shows', async () => {
      allowConsoleErrors(failedRequest('/embed/'));
      const before = (page) => page.route('**/embed/*', (route) => route.abort());
      const { page, problems } = await stage.open(withFallback, { before });
      await page.waitForLoadState('networkidle');

      expect(await page.getByRole('link', { name: 'Napisz' }).isVisible()).toBe(true);
      expect(problems.filter((problem) => !problem.includes('ERR_FAILED'))).toEqual([]);
    });
  });
});

describe('client-side navigation', () => {
  const replaceBody = (page, html) =>
    page.evaluate((markup) => {
      const body = document.createElement('body');
      body.innerHTML = markup;
      document.body.replaceWith(body);
    }, html);

  it('that replaces the body leaves one working banner, and mounts new forms', async () => {
    const { page, problems, posts } = await stage.open(ALL);
    await banner(page).waitFor();
    await replaceBody(page, '<p>Bez widżetów</p>');
    await replaceBody(page, ALL);

    await button(page, 'Akceptuj wszystkie').click();
    await sendValidForm(page);
    await toast(page).waitFor();
    expect(posts('/api/consent')).toHaveLength(1);
    expect(problems).toEqual([]);
  });

  it('that moves elements, at once or much later, keeps their text and the banner', async () => {
    const { page } = await stage.open(`<div id="box">${ALL}</div>`);
    const email = await fillForm(page);
    await banner(page).waitFor();
    const box = await page.$('#box');
    await box.evaluate((element) => document.body.append(element));
    await box.evaluate((element) => element.remove());
    await box.evaluate((element) => document.body.prepend(element));

    await button(page, 'Odrzuć wszystkie').click();
    await send(page);
    await expect.poll(() => stage.messagesFrom(email)).toHaveLength(1);
  });

  it('while a message is on its way still shows the toast', async () => {
    const { page } = await stage.open(FORM + TOASTS);
    await page.route('**/api/contact?*', async (route) => {
      await page.locator('reduta-contact-form').evaluate((element) => element.remove());
      await route.continue();
    });
    await fillForm(page);
    await send(page);

    await expect.poll(() => toast(page).innerText()).toContain('Wiadomość wysłana!');
  });

  it('leaks nothing: removed elements are collected', async () => {
    const { page } = await stage.open(ALL);
    // Playwright's locators hold on to elements, so the page is watched from inside.
    await page.evaluate(() => (window.gone = []));
    for (let visit = 0; visit < 6; visit++) {
      await page.waitForFunction(() =>
        [...document.querySelectorAll('reduta-contact-form, reduta-cookie-banner')].every(
          (element) => !!element.shadowRoot?.querySelector('button'),
        ),
      );
      await page.evaluate(() => void window.gone.push(new WeakRef(document.body)));
      await replaceBody(page, ALL);
    }

    const alive = async () => {
      await page.requestGC();
      return page.evaluate(() => window.gone.filter((body) => body.deref()).length);
    };
    await expect.poll(alive).toBe(0);
  });
});
