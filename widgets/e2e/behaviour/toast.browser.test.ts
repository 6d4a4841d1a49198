import { expect, it } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { button, hasFocus, stopClock, toast } from '#testing/browser/widget-actions';
import { setUpStage } from '#testing/browser/stage';

const stage = setUpStage();

const raise = (page, input) => page.evaluate((value) => window.Reduta.toast(value), input);

/** A toast on a page whose clock is stopped, at most 200 ms into its time. */
async function showToast(options = {}) {
  const opened = await stage.show({ toasts: {} }, { before: stopClock, ...options });
  const { page } = opened;
  await raise(page, { title: 'Zapisano' });
  await expect.poll(() => page.clock.runFor(50).then(() => toast(page).count())).toBe(1);
  await settle(page);
  return opened;
}
// Preact runs effects on the next frame, and React in a task that the clock does not hold.
const settle = (page) => page.clock.runFor(50).then(() => page.screenshot({ clip: PIXEL }));
const PIXEL = { x: 0, y: 0, width: 1, height: 1 };
const isGone = (page) => toast(page).waitFor({ state: 'detached' });

it('stays for five seconds', async () => {
  const { page } = await showToast();
  await page.clock.runFor(4750);
  await settle(page);
  expect(await toast(page).count()).toBe(1);
  await page.clock.runFor(250);
  await isGone(page);
});

it('waits while hovered', async () => {
  const { page } = await showToast();
  await toast(page).hover();
  await settle(page);
  await page.clock.runFor(20_000);
  expect(await toast(page).count()).toBe(1);

  await page.mouse.move(0, 0);
  await settle(page);
  await page.clock.runFor(5000);
  await isGone(page);
});

it('takes the focus on F8, waits while it has it, and gives it back on Escape', async () => {
  const { page } = await showToast({ html: '<button>Dalej</button>' });
  await button(page, 'Dalej').press('F8');
  await settle(page);
  await page.clock.runFor(20_000);
  expect(await hasFocus(toast(page))).toBe(true);

  await page.keyboard.press('Escape');
  await isGone(page);
  expect(await hasFocus(button(page, 'Dalej'))).toBe(true);
});

it('goes on a swipe to the right past 50 px', async () => {
  const { page } = await showToast();
  const { x, y } = await toast(page).boundingBox();
  const swipe = async (px) => {
    await page.mouse.move(x + 100, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 100 + px, y + 20, { steps: 2 });
    await page.mouse.up();
    await settle(page);
  };
  await swipe(50);
  await swipe(-80);
  expect(await toast(page).boundingBox()).toMatchObject({ x });
  await swipe(51);
  await isGone(page);
});

it('shows one at a time, as plain text in a live region, and counts only the variant', async () => {
  const { page, posts } = await stage.show({ toasts: {} });
  await raise(page, { title: 'Pierwszy' });
  await raise(page, { title: '<b>Drugi</b>', variant: 'destructive' });

  await expect
    .poll(() => page.locator('[aria-live] [role=alert]').allInnerTexts())
    .toEqual(['<b>Drugi</b>']);
  expect(await toast(page).count()).toBe(1);
  await expect
    .poll(() =>
      Promise.all(
        posts('/api/toasts').map(async (r) => [r.postData(), (await r.response()).status()]),
      ),
    )
    .toEqual([
      ['{"variant":"default"}', 204],
      ['{"variant":"destructive"}', 204],
    ]);
  await button(page, 'Zamknij powiadomienie').click();
  await isGone(page);
});

it('never shows that a count failed', async () => {
  allowConsoleErrors(failedRequest('/api/toasts'));
  const { page, problems } = await stage.show({ toasts: {} });
  await page.route('**/api/toasts', (route) => route.abort());
  await Promise.all([page.waitForEvent('requestfailed'), raise(page, { title: 'Zapisano' })]);

  expect(await toast(page).innerText()).toBe('Zapisano');
  expect(problems.filter((problem) => !problem.includes('ERR_FAILED'))).toEqual([]);
});
