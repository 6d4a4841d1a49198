import { expect, it } from 'vitest';
import { formIsLive } from '#testing/browser/site-form';
import { siteSuite } from '#testing/browser/site-suite';
import { banner } from '#testing/browser/widget-actions';

const suite = siteSuite();

const CONTROLS = 'button, input, select, textarea, abbr[tabindex]';

it.each(['/uslugi/nis2', '/rodo-cookies'])(
  'every control of %s belongs to React, and its text does not',
  async (path) => {
    const { page } = await suite.open({ firstVisit: true });
    await page.goto(path);
    await banner(page).waitFor();
    if (path.includes('nis2')) await formIsLive(page);
    const outsideReact = (selector) =>
      page.$$eval(selector, (all) =>
        all
          .filter((element) => !Object.keys(element).some((key) => key.startsWith('__reactFiber')))
          .map(({ localName }) => localName),
      );

    expect(await page.locator(CONTROLS).count()).toBeGreaterThan(8);
    await expect.poll(() => outsideReact(CONTROLS)).toEqual([]);
    expect(await outsideReact('h1')).toEqual(['h1']);
  },
);

it('the remote offers the three widgets, and the shell loads each', async () => {
  const { page } = await suite.open();
  const loaded = new Set();
  page.on('request', (request) => loaded.add(/expose_([a-z]+)/i.exec(request.url())?.[1]));
  await page.goto('/kontakt');
  await formIsLive(page);
  const entry = await (await fetch(`${suite.product.url}/widgets/remoteEntry.js`)).text();
  const offered = new Set(entry.match(/(?<=expose_)[a-z]+/gi));

  expect([...offered].sort()).toEqual(['ContactForm', 'CookieBanner', 'Toasts']);
  expect([...loaded].filter(Boolean).sort()).toEqual([...offered].sort());
});
