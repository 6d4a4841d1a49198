/** @module-tag release */
// What lazy loaders, DOM morphing and optimisers do to a page.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { chooseConsent } from '#testing/browser/browser';
import { setUpPublishedStage } from '#testing/browser/published-stage';
import { BANNER, FORM } from '#testing/browser/stage';
import { settle, setUpThirdParty } from '#testing/browser/third-party';
import { button, sendValidForm } from '#testing/browser/widget-actions';

const stage = setUpPublishedStage();
const tracker = setUpThirdParty();

function library(file) {
  stage.site.put(`/${file}`, readFileSync(`node_modules/${file}`));
  return `<script src="/${file}"></script>`;
}

describe('under lazysizes', () => {
  const tags = (attribute) => `
    <iframe class="lazyload" data-consent="marketing" ${attribute}="${tracker.url}/frame.live"></iframe>
    <img class="lazyload" data-consent="marketing" ${attribute}="${tracker.url}/pixel.svg" width="9" height="9">
    <script type="text/plain" class="lazyload" data-consent="marketing" ${attribute}="${tracker.url}/tag.js"></script>
    ${BANNER}${library('lazysizes/lazysizes.js')}`;

  it('data-consent-src makes no request until consent', async () => {
    const { page } = await stage.open(tags('data-consent-src'));
    await page.locator('iframe:not(.lazyload)').waitFor();
    await settle(page);
    expect(tracker.hits).toEqual([]);

    await button(page, 'Zezwól i pokaż').click();
    const paths = ['/frame.live', '/pixel.svg', '/tag.js'];
    await expect.poll(() => tracker.hits).toEqual(expect.arrayContaining(paths));
  });

  it.each(['before', 'after'])(
    'data-src is unloaded, and the console says why, if our script comes %s it',
    async (order) => {
      const warnings = [];
      const { page } = await stage.open(tags('data-src'), {
        head: order === 'before' ? stage.script.replace('async', '') : '',
        before: (opened) => opened.on('console', (line) => warnings.push(line.text())),
      });
      await page.locator('iframe:not(.lazyload)').waitFor();
      if (order === 'after') {
        await expect.poll(() => tracker.hits).toContain('/from-frame');
        await page.addScriptTag({ url: `${stage.product.url}/embed.js` });
      }
      await settle(page);
      tracker.hits.length = 0;
      await settle(page);

      expect([tracker.hits, page.frames()[1].url()]).toEqual([[], 'about:blank']);
      expect(await page.getAttribute('img', 'src')).toBeNull();
      expect(warnings.join()).toMatch(/use data-consent-src.*<iframe/);
    },
  );
});

it.each(['', 'src="about:blank"'])(
  'an allowed frame goes on playing while the page is morphed around it (%s)',
  async (src) => {
    const view = (text) =>
      `<p>${text}</p><iframe id="film" ${src} data-consent="marketing" data-consent-src="${tracker.url}/film"></iframe>`;
    const { page } = await stage.open(
      `<div id="view">${view('Przed')}</div>${BANNER}${library('idiomorph/dist/idiomorph.js')}`,
      { before: (opened) => chooseConsent(opened, { marketing: true }) },
    );
    await page.frameLocator('iframe').getByText('Treść').waitFor();
    await page.evaluate(
      `Idiomorph.morph(view, ${JSON.stringify(view('Po'))}, { morphStyle: 'innerHTML' }) && 0`,
    );
    await settle(page);

    expect(await page.innerText('#view p')).toBe('Po');
    expect([tracker.hits, await page.frameLocator('iframe').locator('p').count()]).toEqual([
      ['/film'],
      1,
    ]);
  },
);

describe("an optimiser's own copy of our script", () => {
  async function copyOf(address, path) {
    const code = await (await fetch(address)).text();
    const headers = { 'Content-Type': 'text/javascript; charset=iso-8859-2' };
    stage.site.put(path, `var before = 1;\n${code}\nvar after = 2;`, headers);
    return `<script defer src="${path}"></script>`;
  }

  it.each(['/wp-content/cache/min/1/a1b2.js', '/embed.js'])('works from %s', async (path) => {
    const head = await copyOf(`${stage.product.url}/embed.js`, path);
    const { page } = await stage.open(BANNER + FORM, { head });
    await button(page, 'Odrzuć wszystkie').click();

    expect(await stage.messagesFrom(await sendValidForm(page))).toHaveLength(1);
  });

  it("sends a published banner's receipts to us", async () => {
    const shop = await stage.openShop({ services: ['hotjar'] });
    const { page } = await shop.open('', { head: await copyOf(shop.script, '/min/banner.js') });
    await button(page, 'Odrzuć wszystkie').click();

    await expect.poll(shop.receipts).toHaveLength(1);
  });
});
