import { expect, it } from 'vitest';
import { axeViolations, DESKTOP, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { PATHS_WITH_404, PATHS_WITH_DRAWING } from '#testing/browser/page-text';
import { shellReady, siteSuite } from '#testing/browser/site-suite';

const suite = siteSuite();

const POLISH_PATHS = PATHS_WITH_404.filter((path) => !path.startsWith('/en'));

const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

// The English pages have the same templates. Each Polish one is checked at one of the two widths.
it.each(POLISH_PATHS.map((path, index) => [path, index % 2 ? DESKTOP : PHONE]))(
  '%s has no axe violation at %j, light or dark',
  async (path, viewport) => {
    allowConsoleErrors(failedRequest('/404'));
    const { page } = await suite.open({ viewport, reducedMotion: 'reduce' });
    await page.goto(path);
    await shellReady(page);
    await page.$$eval('main details', (all) => all.forEach((details) => (details.open = true)));
    expect(await axeViolations(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await axeViolations(page, undefined, { coloursOnly: true })).toEqual([]);
  },
);

it.each([PHONE, DESKTOP])('the open menu has no axe violation at $width px', async (viewport) => {
  const { page } = await suite.open({ viewport, reducedMotion: 'reduce' });
  await page.goto('/en');
  await shellReady(page);
  await page.click(viewport === PHONE ? '.menu-toggle' : '.navigation summary');
  await page.locator('.navigation .service-links').waitFor();
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await axeViolations(page, 'header')).toEqual([]);
  }
});

it.each([320, 768, 1000])('never scrolls sideways at %d px', { tags: 'release' }, async (width) => {
  allowConsoleErrors(failedRequest('/404'));
  const { page } = await suite.open({ viewport: { width, height: 640 } });
  for (const path of PATHS_WITH_404) {
    await page.goto(path);
    expect([path, await overflowOf(page)]).toEqual([path, 0]);
  }
});

it(
  'keeps the labels of every drawing at 11 px or more on a phone',
  { tags: 'release' },
  async () => {
    const { page } = await suite.open({ viewport: PHONE });
    for (const path of PATHS_WITH_DRAWING) {
      await page.goto(path);
      const sizes = await page.$$eval('main svg text', (labels) =>
        labels.map((label) => {
          const { a, b } = label.getScreenCTM();
          return parseFloat(getComputedStyle(label).fontSize) * Math.hypot(a, b);
        }),
      );
      expect(sizes.length).toBeGreaterThan(0);
      expect(Math.min(...sizes), path).toBeGreaterThanOrEqual(11);
    }
  },
);

it(
  'keeps the labels of every drawing apart, and inside the page, at 320 px',
  { tags: 'release' },
  async () => {
    const { page } = await suite.open({ viewport: { width: 320, height: 640 } });
    for (const path of PATHS_WITH_DRAWING) {
      await page.goto(path);
      const faults = await page.$$eval('.drawing text', (labels) =>
        labels
          .filter((label, index) => {
            const box = label.getBoundingClientRect();
            // The boxes of two lines of one label touch.
            const covers = (other) =>
              Math.min(box.right, other.right) > Math.max(box.left, other.left) &&
              Math.min(box.bottom, other.bottom) > Math.max(box.top, other.top) + 4;
            const others = labels.slice(index + 1).map((other) => other.getBoundingClientRect());
            return box.left < 0 || box.right > innerWidth || others.some(covers);
          })
          .map((label) => label.textContent),
      );
      expect(faults, path).toEqual([]);
    }
  },
);

it('stops every transition and animation for a visitor who asks for less motion', async () => {
  const { page } = await suite.open();
  await page.goto('/uslugi/nis2');
  const countMoving = () =>
    page.$$eval(
      '*',
      (all) =>
        all
          .map((element) => getComputedStyle(element))
          .filter(
            (style) =>
              style.transitionDuration !== '0s' ||
              style.animationName !== 'none' ||
              style.scrollBehavior === 'smooth',
          ).length,
    );
  expect(await countMoving()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await countMoving()).toBe(0);
});
