/** @module-tag release */
import { expect, it } from 'vitest';
import { axeViolations, DESKTOP, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { banner, note, toast } from '#testing/browser/widget-actions';
import { setUpStage } from '#testing/browser/stage';

const stage = setUpStage();

const FRAME = '<iframe title="Film" data-consent="marketing" data-src="/film"></iframe>';
const THEMED = `<style>:root { --reduta-accent: #7a1fa2; --reduta-background: #fff8e7;
  --reduta-radius: 0px; --reduta-font: serif }</style>`;

it.each([
  ['light, in Polish', {}, { viewport: DESKTOP }, '', 'rgb(255, 255, 255)'],
  ['dark by the system', {}, { viewport: PHONE, colorScheme: 'dark' }, '', 'rgb(19, 28, 44)'],
  ['dark, in English', { theme: 'dark', lang: 'en' }, {}, '', 'rgb(19, 28, 44)'],
  ['themed', { theme: 'light' }, { colorScheme: 'dark' }, THEMED, 'rgb(255, 248, 231)'],
])('has no violation in any state: %s', async (_, props, context, css, surface) => {
  allowConsoleErrors(failedRequest('/api/contact'));
  const { page } = await stage.show(
    { form: props, banner: props, toasts: props },
    { html: css + FRAME, context: { ...context, reducedMotion: 'reduce' } },
  );
  const check = async (state) => {
    await state.waitFor();
    expect(await axeViolations(page)).toEqual([]);
  };
  const submit = page.locator('[type=submit]');

  await page.locator('[part=placeholder]').waitFor();
  await check(banner(page));
  for (const part of ['form', 'banner']) {
    const background = (element) => getComputedStyle(element).backgroundColor;
    expect(await page.locator(`[part=${part}]`).evaluate(background)).toBe(surface);
  }
  await page.locator('[part=secondary-button]').click();
  await check(page.getByRole('dialog'));
  await page.getByRole('dialog').locator('[part=secondary-button]').click();
  await submit.click();
  await check(page.getByRole('alert').first());

  for (const name of ['firstName', 'lastName', 'email', 'message']) {
    await page.locator(`[name=${name}]`).fill(name === 'email' ? 'a@example.com' : 'Abcdefghij');
  }
  await page.getByRole('checkbox').check();
  const held = new Promise((resolve) => page.route('**/api/contact?*', resolve, { times: 1 }));
  await submit.click();
  await check(page.locator('[type=submit]:disabled'));
  await (await held).abort();
  await toast(page).hover();
  await check(note(page));
  await submit.press('Enter');
  await check(page.locator('[part=toast][data-variant=default]'));
});
