/** @module-tag release */
import { expect, it } from 'vitest';
import { axeViolations } from '#testing/browser/browser';
import { shellReady, siteSuite } from '#testing/browser/site-suite';

const suite = siteSuite();

const term = (page, name) => page.locator('abbr', { hasText: name }).first();
const shown = (page) => page.locator('[role=tooltip]:visible').allTextContents();

const EZD = 'Elektroniczne zarządzanie dokumentacją';
const JRWA = 'Jednolity rzeczowy wykaz akt';

async function visit(options, path = '/') {
  const { page } = await suite.open(options);
  await page.clock.install();
  await page.goto(path);
  await shellReady(page);
  return page;
}

it('opens after 700 ms, and at once within 300 ms of the last one', async () => {
  const page = await visit();
  await page.clock.pauseAt(Date.now() + 600_000);
  await term(page, 'EZD').hover();
  await page.clock.runFor(699);
  expect(await shown(page)).toEqual([]);
  await page.clock.runFor(1);
  await expect.poll(() => shown(page)).toEqual([EZD]);

  await page.mouse.move(0, 400);
  await page.clock.runFor(299);
  await term(page, 'JRWA').hover();
  await expect.poll(() => shown(page)).toEqual([JRWA]);

  await page.mouse.move(0, 400);
  await page.clock.runFor(300);
  await term(page, 'EZD').hover();
  await page.clock.runFor(699);
  expect(await shown(page)).toEqual([]);
});

it('stays open while the pointer moves onto it', async () => {
  const page = await visit();
  await term(page, 'EZD').hover();
  const { x, y, width, height } = await page.locator('[role=tooltip]:visible').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 20 });
  await page.clock.runFor(1000);
  expect(await shown(page)).toEqual([EZD]);
});

it('opens on focus, describes its abbreviation and closes on Escape', async () => {
  const page = await visit();
  await term(page, 'EZD').focus();
  await page.keyboard.press('Tab');
  await expect.poll(() => shown(page)).toEqual([JRWA]);
  const id = await page.locator('[role=tooltip]:visible').getAttribute('id');
  expect(await term(page, 'JRWA').getAttribute('aria-describedby')).toBe(id);
  expect(await axeViolations(page, '#doradztwo')).toEqual([]);
  await page.keyboard.press('Escape');
  await expect.poll(() => shown(page)).toEqual([]);
});

it.each(['/', '/uslugi/nis2', '/o-nas'])(
  'opens by touch within a 320 px screen on %s',
  async (path) => {
    const page = await visit(
      { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true },
      path,
    );
    const terms = await page.locator('abbr').all();
    expect(terms.length).toBeGreaterThan(2);
    for (const abbreviation of terms) {
      await abbreviation.tap();
      const { x, width } = await page.locator('[role=tooltip]:visible').boundingBox();
      expect([x >= 0, x + width <= 320]).toEqual([true, true]);
      await page.touchscreen.tap(4, 320);
      await expect.poll(() => shown(page)).toEqual([]);
    }
  },
);

it('opens on focus without JavaScript', async () => {
  const { page } = await suite.open({ javaScriptEnabled: false });
  await page.goto('/');
  await term(page, 'EZD').focus();
  expect(await shown(page)).toEqual([EZD]);
});
