import { describe, expect, it } from 'vitest';
import { BANNER, setUpStage } from '#testing/browser/stage';
import { chooseConsent } from '#testing/browser/browser';
import { button, hasFocus, isReachable } from '#testing/browser/widget-actions';

const stage = setUpStage();
const frame = (style = '') =>
  `<iframe title="Film" data-consent="marketing" data-src="/film" style="${style}"></iframe>`;
const allow = (page) => button(page, 'Zezwól i pokaż');

function open(html, viewport = { width: 844, height: 600 }) {
  stage.site.put('/film', 'Film');
  return stage.open(html + BANNER, { before: chooseConsent, context: { viewport } });
}

async function expectToCoverFrame(page) {
  const distance = async () => {
    const [own, other] = await Promise.all(
      ['[part=placeholder]', 'iframe'].map((selector) => page.locator(selector).boundingBox()),
    );
    return Math.max(...Object.keys(other).map((key) => Math.abs(own[key] - other[key])));
  };
  await expect.poll(distance, { timeout: 5000 }).toBeLessThan(1);
  expect(await isReachable(allow(page))).toBe(true);
}

describe('a placeholder', () => {
  it.each([
    ['fluid', frame('width:100%;aspect-ratio:16/9;border:0')],
    ['centred', `<p style="text-align:center">${frame()}</p>`],
    ['zoomed', `<style>body{zoom:1.2}</style>${frame('width:200px')}`],
    ['floated', `${frame('float:right')}<p>Tekst</p>`],
    ['short', frame('width:100%;height:80px;border:0')],
    [
      'in a ratio box',
      `<div style="position:relative;padding-top:50%">${frame('position:absolute;inset:0;width:100%;height:100%;border:0')}</div>`,
    ],
    [
      'in a raised layer',
      `<div style="position:fixed;z-index:900;top:80px;right:0;background:#fff">${frame()}</div>`,
    ],
    [
      'in a positioned body',
      `<style>body{position:relative;margin:30px}body>*{margin:20px}</style>${frame('width:90%')}`,
    ],
    [
      'in a modal dialog',
      `<dialog>${frame('width:280px')}</dialog><script>document.querySelector('dialog').showModal()</script>`,
    ],
  ])('covers a frame that is %s, also after the phone is turned', async (_, html) => {
    const { page } = await open(html);
    await expectToCoverFrame(page);
    await page.setViewportSize({ width: 390, height: 844 });
    await expectToCoverFrame(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await allow(page).click();
    await page.frameLocator('iframe').getByText('Film').waitFor();
  });

  it('comes, moves and goes with a frame that is shown later, and adds nothing beside it', async () => {
    const { page } = await open(
      `<p id="above"></p><details><summary>Mapa</summary>${frame()}</details>`,
    );
    await page.waitForLoadState('networkidle');
    expect(await allow(page).count()).toBe(0);
    await page.getByText('Mapa').click();
    await expectToCoverFrame(page);
    await page.evaluate(() => (document.getElementById('above').style.height = '99px'));
    await expectToCoverFrame(page);
    expect(await page.locator('main reduta-consent-placeholder').count()).toBe(0);

    await page.getByText('Mapa').click();
    await allow(page).waitFor({ state: 'detached' });
  });

  it('is cut off by a scrolling box, which scrolls under it', async () => {
    const { page } = await open(
      `<div id="box" style="overflow:auto;width:400px"><div style="width:2000px;padding-left:200px">${frame()}</div></div>`,
    );
    const visible = () => page.locator('reduta-consent-placeholder').boundingBox();
    await expect.poll(visible, { timeout: 5000 }).toMatchObject({ x: 208, width: 200 });
    await page.mouse.move(220, (await visible()).y + 5);
    await page.mouse.wheel(150, 0);
    // The wheel returns before the box has moved, and until then the placeholder covers the frame too.
    await expect.poll(() => page.$eval('#box', (box) => box.scrollLeft)).toBe(150);

    await expectToCoverFrame(page);
    expect((await visible()).x).toBe(58);
  });

  it.each([
    [
      'a menu',
      '<nav style="position:absolute;z-index:9;inset:0 50% 0 0;background:#eee"><a href="#a" style="display:block;margin-top:70px">Oferta</a></nav>',
    ],
    [
      'a link',
      '<div style="position:absolute;inset:0;padding:60px 130px"><a href="#a">Oferta</a></div>',
    ],
  ])('does not hide %s that lies over its frame', async (_, html) => {
    const { page } = await open(
      `<div style="position:relative;z-index:1;width:304px">${frame()}${html}</div>`,
    );
    await page.locator('[part=placeholder]').waitFor();
    const link = page.getByText('Oferta');
    const picture = () => link.screenshot();
    await expect.poll(() => isReachable(link), { timeout: 5000 }).toBe(true);
    const covered = await picture();
    await page.addStyleTag({ content: 'reduta-consent-placeholder{opacity:0}' });

    expect(covered.equals(await picture())).toBe(true);
  });

  it("takes its frame's turn in the order of Tab", async () => {
    const { page } = await open(
      `<a href="#a">Przed</a>${frame()}<a href="#b">Po</a><a href="#c">Dalej</a>`,
    );
    await allow(page).waitFor();
    await page.getByText('Przed').focus();
    for (const [key, next] of [
      ['Tab', allow(page)],
      ['Tab', page.getByText('Po', { exact: true })],
      ['Shift+Tab', allow(page)],
      ['Shift+Tab', page.getByText('Przed')],
    ]) {
      await page.keyboard.press(key);
      await expect.poll(() => hasFocus(next), { timeout: 5000 }).toBe(true);
    }
  });

  it("follows the banner's language and theme", async () => {
    const { page } = await open(frame());
    await allow(page).waitFor();
    await page.locator('reduta-cookie-banner').evaluate((element) => {
      element.setAttribute('lang', 'en');
      element.setAttribute('theme', 'dark');
    });

    await button(page, 'Allow and show').waitFor();
    expect(await page.getAttribute('[part=placeholder]', 'data-theme')).toBe('dark');
  });
});
