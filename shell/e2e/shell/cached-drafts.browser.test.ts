/** @module-tag release */
import { describe, expect, it } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { control, fillForm, formIsLive, sampleEnquiry } from '#testing/browser/site-form';
import { siteSuite } from '#testing/browser/site-suite';

const suite = siteSuite({ backForwardCache: true });

/** Playwright's locators lose a page that comes back from the cache, so that one is read by script. */
async function openTab() {
  const { page } = await suite.open();
  await page.addInitScript(() => {
    addEventListener('pageshow', ({ persisted }) => (window.wasCached = persisted));
  });
  const read = (script, argument?) => page.evaluate(script, argument).catch(() => undefined);

  return {
    page,
    /** A whole new document, as from a bookmark. */
    async load(path) {
      await page.waitForLoadState('networkidle');
      await page.goto(path);
      await page.waitForFunction(() => window.Reduta);
    },
    async write(name, text) {
      await formIsLive(page);
      await control(page, name).fill(text);
    },
    async send({ succeeds = true } = {}) {
      await formIsLive(page);
      await page.locator('#contact-form').getByRole('checkbox').check();
      await page.click('#contact-form [type=submit]');
      await page.waitForSelector(`#contact-form [data-sent=${succeeds}]`);
    },
    async backTo(path) {
      await page.evaluate(() => void setTimeout(() => history.back()));
      const place = () => read(() => [location.pathname, window.wasCached]);
      await expect.poll(place).toEqual([path, true]);
    },
    wake: () =>
      expect
        .poll(() =>
          read(() => {
            const form = document.getElementById('contact-form');
            form.scrollIntoView({ behavior: 'instant' });
            return form.hasAttribute('data-ready');
          }),
        )
        .toBe(true),
    shown: (name) => read((field) => document.querySelector(`[name=${field}]`).value, name),
    notes: () => read(() => document.querySelectorAll('#contact-form [data-sent]').length),
    kept: () => read(() => Object.values(sessionStorage).join()),
  };
}

describe('a page that comes back from the cache', () => {
  it('shows the later text in a form whose widget did not load', async () => {
    allowConsoleErrors(failedRequest('ContactForm'));
    const tab = await openTab();
    await tab.load('/uslugi/nis2');
    await tab.write('message', 'Początek.');
    await tab.page.route('**/*expose_ContactForm*', (route) => route.abort());
    await tab.load('/en/services/nis2');
    await expect.poll(() => tab.shown('message')).toBe('Początek.');
    // The draft shows before the widget is asked for.
    await tab.page.waitForLoadState('networkidle');
    await tab.page.unrouteAll();
    expect(await tab.page.locator('#contact-form[data-ready]').count()).toBe(0);
    await tab.load('/uslugi/nis2');
    await tab.write('message', 'Początek. Koniec.');
    await tab.backTo('/en/services/nis2');

    expect(await tab.shown('message')).toBe('Początek. Koniec.');
    expect(await tab.kept()).toContain('Początek. Koniec.');
  });

  it('has its open answers and its place', async () => {
    const tab = await openTab();
    const state = () =>
      tab.page
        .evaluate(() => [scrollY, document.querySelectorAll('.faq [open]').length])
        .catch(() => undefined);
    await tab.load('/kontakt');
    for (const index of [1, 3]) await tab.page.locator('.faq summary').nth(index).click();
    const left = await state();
    await tab.page.locator('header a[href="/o-nas"]').dispatchEvent('click');
    await tab.page.waitForURL('/o-nas');
    await tab.backTo('/kontakt');

    expect(await state()).toEqual([left[0], 3]);
  });

  it('shows the later text in a form that was left empty', async () => {
    const tab = await openTab();
    await tab.load('/kontakt');
    await formIsLive(tab.page);
    await tab.load('/en/contact');
    await tab.write('message', 'Written in English.');
    await tab.backTo('/kontakt');

    expect(await tab.shown('message')).toBe('Written in English.');
  });

  it('empties a field that was erased meanwhile', async () => {
    const tab = await openTab();
    await tab.load('/kontakt');
    await tab.write('message', 'Treść.');
    await tab.write('company', 'Pomyłka');
    await tab.load('/en/contact');
    await tab.write('company', '');
    await tab.backTo('/kontakt');

    expect([await tab.shown('message'), await tab.shown('company')]).toEqual(['Treść.', '']);
  });

  it('does not remember a text that was sent meanwhile', async () => {
    const tab = await openTab();
    await tab.load('/kontakt');
    await formIsLive(tab.page);
    await fillForm(tab.page, sampleEnquiry());
    await tab.page.click('header a[href="/"]');
    await tab.page.waitForSelector('#contact-form', { state: 'detached' });
    await tab.load('/en/contact');
    await tab.send();
    await tab.backTo('/');
    await tab.backTo('/kontakt');
    await tab.wake();

    expect([await tab.shown('message'), await tab.kept()]).toEqual(['', '']);
  });

  it('does not say "sent" beside a later text that was not', async () => {
    const tab = await openTab();
    await tab.load('/kontakt');
    await formIsLive(tab.page);
    await fillForm(tab.page, sampleEnquiry());
    await tab.send();
    await tab.load('/en/contact');
    await tab.write('message', 'A second question.');
    await tab.backTo('/kontakt');

    expect(await tab.shown('message')).toBe('A second question.');
    await expect.poll(tab.notes).toBe(0);
  });

  it('does not say "failed" of a text that was sent meanwhile', async () => {
    allowConsoleErrors(failedRequest('/api/contact'));
    const tab = await openTab();
    await tab.load('/kontakt');
    await formIsLive(tab.page);
    await fillForm(tab.page, sampleEnquiry());
    await tab.page.route('**/api/contact?*', (route) => route.abort(), { times: 1 });
    await tab.send({ succeeds: false });
    await tab.load('/en/contact');
    await tab.send();
    await tab.backTo('/kontakt');

    await expect.poll(tab.notes).toBe(0);
    expect(await tab.shown('message')).toBe('');
  });
});

it('opens a page whose link was pointed at without waiting for the network', async () => {
  const { page } = await suite.open();
  await page.goto('/');
  await page.waitForFunction(() => window.Reduta);
  const session = await page.context().newCDPSession(page);
  await session.send('Preload.enable');
  const fetched = new Promise((resolve) =>
    session.on('Preload.prefetchStatusUpdated', ({ status }) => status === 'Ready' && resolve()),
  );
  await page.hover('header a[href="/o-nas"]');
  await fetched;
  await page.click('header a[href="/o-nas"]');
  await page.waitForURL('/o-nas');

  expect(
    await page.evaluate(() => performance.getEntriesByType('navigation')[0].deliveryType),
  ).toBe('navigational-prefetch');
});
