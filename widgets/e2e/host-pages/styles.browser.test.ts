/** @module-tag release */
import { describe, expect, it } from 'vitest';
import {
  banner,
  button,
  isReachable,
  openSettings,
  send,
  toast,
} from '#testing/browser/widget-actions';
import { BANNER, FORM, TOASTS, setUpStage } from '#testing/browser/stage';

const stage = setUpStage();
const context = { reducedMotion: 'reduce' };
const raiseToast = (page) => page.evaluate(() => window.Reduta.toast({ title: 'Zapisano' }));

describe('a page with styles of its own', () => {
  /** Pictures of the three widgets, on a page that has the given CSS. */
  async function pictures(css) {
    const slot = `<div style="position:fixed;top:0;right:0;width:600px">${FORM}</div>`;
    const square = ':root{--reduta-radius:0px}';
    const { page } = await stage.open(`<style>${square}${css}</style>${slot}${BANNER}${TOASTS}`, {
      context,
    });
    await page.waitForLoadState('networkidle');
    await banner(page).waitFor();
    await raiseToast(page);
    await toast(page).hover();
    const shots = [];
    for (const part of ['toast', 'form', 'banner']) {
      const { x, y, width, height } = await page.locator(`[part=${part}]`).boundingBox();
      const clip = { x: x + 1, y: y + 1, width: width - 2, height: height - 2 };
      shots.push((await page.screenshot({ clip })).toString('base64'));
    }
    return shots;
  }

  it('does not change how the widgets look', async () => {
    const plain = await pictures('');
    for (const css of [
      'html{font-size:10px}',
      'html{font-size:24px}',
      `*{font:italic 700 30px/3 serif!important;color:red!important;box-sizing:content-box!important;
         text-decoration:underline!important}
       :not(div){padding:9px!important;border:3px solid!important}
       input,button,label,p,dialog,[popover]{all:unset!important;display:none!important}`,
      `body{color:lime;letter-spacing:5px;word-spacing:9px;direction:rtl;text-align:center;
         text-transform:uppercase;white-space:nowrap;text-shadow:1px 1px red;text-indent:40px}`,
    ]) {
      const same = (await pictures(css)).map((shot, index) => shot === plain[index]);
      expect(same, css).toEqual([true, true, true]);
    }
  });

  it('keeps its own layout', async () => {
    const layout = async (widgets) => {
      const { page } = await stage.open(
        `<style>main{display:grid;gap:40px}</style><p>Przed</p>${widgets}<p>Po</p>`,
      );
      if (widgets) await banner(page).waitFor();
      return [
        await page.locator('main').boundingBox(),
        await page.getByText('Po', { exact: true }).boundingBox(),
      ];
    };

    expect(await layout(BANNER + TOASTS)).toEqual(await layout(''));
  });

  it('has the content after a form below it, whatever display it gives the element', async () => {
    const css = '<style>reduta-contact-form{display:block}*::after{content:none!important}</style>';
    const { page } = await stage.open(`${css}${FORM}<p id="after">Po</p>`);
    const form = await page.locator('[part=form]').boundingBox();

    expect((await page.locator('#after').boundingBox()).y).toBeGreaterThan(form.y + form.height);
  });

  it('cannot clip or cover the banner and the toast', async () => {
    const { page } = await stage.open(
      `<div style="transform:scale(.5);overflow:hidden;height:0;opacity:.1;contain:paint">${BANNER}${TOASTS}</div>
       <header style="position:fixed;inset:0;z-index:2147483647;background:#fff"></header>`,
    );
    await banner(page).waitFor();
    await raiseToast(page);

    expect(await isReachable(toast(page))).toBe(true);
    expect(await isReachable(banner(page))).toBe(true);
  });
});

describe('a small space', () => {
  it.each([
    ['a 280px sidebar', { width: 1280, height: 800 }, '280px'],
    ['a 320px phone', { width: 320, height: 568 }, 'auto'],
    ['400% zoom', { width: 320, height: 256 }, 'auto'],
    ['a short landscape screen', { width: 667, height: 280 }, 'auto'],
  ])('%s has no overflow, and every button can be reached', async (_, viewport, width) => {
    const body = `<aside style="width:${width}">${FORM}</aside>${BANNER}${TOASTS}`;
    const { page } = await stage.open(body, { context: { viewport, ...context } });
    const check = async (box) => {
      await box.waitFor();
      expect(await box.evaluate((e) => e.scrollWidth - e.clientWidth)).toBe(0);
      for (const control of await box.getByRole('button').all()) {
        await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
        expect(await isReachable(control)).toBe(true);
      }
    };

    await check(banner(page));
    await openSettings(page);
    await check(page.getByRole('dialog'));
    await button(page, 'Zapisz preferencje').click();
    await send(page);
    await page.getByText('Imię jest wymagane').waitFor();
    await check(page.locator('aside'));
    await page.evaluate(() => window.Reduta.toast({ description: 'x'.repeat(600) }));
    await check(toast(page));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  });

  it('a parent that shrinks to its content still gives the form a usable width', async () => {
    const { page } = await stage.open(
      `<div style="display:flex;justify-content:center">${FORM}</div>`,
    );

    expect((await page.locator('[part=form]').boundingBox()).width).toBeGreaterThan(400);
  });
});
