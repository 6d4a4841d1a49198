/** @module-tag release */
import { beforeEach, expect, test } from 'vitest';
import { hoursAgo } from '#testing/api/staff-app';
import { axeViolations, DESKTOP, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { panelSuite, clickButton, scrollsSideways, settled } from '#testing/browser/panel-suite';

const suite = panelSuite();

beforeEach(() => suite.database.messages.deleteMany({}));

const count = (status) => suite.database.messages.countDocuments({ status });
const ticks = (page) => page.getByRole('checkbox', { name: 'Zaznacz:' });

async function addMessages(total) {
  const ids = [];
  for (let age = 1; age <= total; age++)
    ids.push(await suite.addMessage({ createdAt: hoursAgo(age / 10) }));
  return ids;
}

test('Shift and the keyboard select, opening a message keeps that, and another view does not', async () => {
  await addMessages(6);
  const { page } = await suite.open();
  await ticks(page).nth(0).click();
  await ticks(page)
    .nth(2)
    .click({ modifiers: ['Shift'] });
  for (const key of ['ArrowDown', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await page.getByText('Wybrano: 4').waitFor();
  await page.locator('.row').last().click();
  await page.goBack();
  await page.getByText('Wybrano: 4').waitFor();

  await page.getByRole('group', { name: 'Status' }).getByRole('button', { name: 'Nowe' }).click();
  await settled(page);
  expect(await page.locator('.rows :checked').count()).toBe(0);
});

test('a marking that fails says so, and keeps the selection for another try', async () => {
  allowConsoleErrors(failedRequest('/messages/status'));
  await addMessages(2);
  const { page } = await suite.open();
  await page.route('**/messages/status', (route) => route.abort(), { times: 1 });
  await page.getByLabel('Zaznacz wszystkie').check();
  await clickButton(page, /^Zakończ$/);
  await page.getByRole('alert').getByText('Brak połączenia').waitFor();
  await clickButton(page, /^Zakończ$/);
  await expect.poll(() => count('done')).toBe(2);
});

test.each([PHONE, DESKTOP])(
  'an alarm appears by itself over a labelled suspect, at $width px',
  async (viewport) => {
    const message = 'Ktoś dokleja nam casino i backlinks: https://sklep.example';
    const _id = await suite.addMessage({ contact: { message } });
    const { page } = await suite.open('', { viewport });
    await page.clock.install();
    await page.reload();
    await page.locator('.row').getByText('Podejrzana').waitFor();
    await settled(page);

    const staff = { state: 'failed', attempts: 9, queuedAt: hoursAgo(1), lastError: 'EAUTH 535' };
    await suite.database.messages.updateOne({ _id }, { $set: { deliveries: { staff } } });
    const alarm = page.getByRole('alert').getByText('nie docierają do zespołu');
    await expect.poll(() => page.clock.fastForward('01:00').then(() => alarm.count())).toBe(1);
    await ticks(page).check();
    expect([await axeViolations(page), await scrollsSideways(page)]).toEqual([[], false]);

    await page.locator('.row').click();
    await page.getByText('Wiadomość ma cechy spamu:').waitFor();
    expect([await axeViolations(page), await alarm.isVisible()]).toEqual([[], true]);
  },
);
