/** @module-tag release */
import { beforeEach, expect, test } from 'vitest';
import { hoursAgo } from '#testing/api/staff-app';
import { axeViolations } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { goTo, panelSuite, clickButton, settled } from '#testing/browser/panel-suite';

const suite = panelSuite();

beforeEach(() => suite.database.messages.deleteMany({}));

/** A page whose timers the test can move on. */
async function openWithClock(path) {
  const { page } = await suite.open(path);
  await page.clock.install();
  await page.reload();
  await settled(page);
  return page;
}

/** Resolves to the first request that matches, which waits until the test lets it go on. */
const hold = (page, url) => new Promise((resolve) => page.route(url, resolve, { times: 1 }));

const setVisibility = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, value);

test('a view that is opened again is read again, and its old state is not shown meanwhile', async () => {
  const { page } = await suite.open('?status=overdue');
  await page.getByText('Nikt nie czeka po terminie').waitFor();
  await goTo(page, 'RODO');
  await settled(page);
  await suite.addMessage({ createdAt: hoursAgo(30) });
  const held = hold(page, '**/messages?status=overdue');
  await page.goBack();
  await page.getByLabel('Szukaj w wiadomościach').waitFor();
  expect(await page.getByText('Nikt nie czeka po terminie').count()).toBe(0);
  await (await held).continue();
  await page.locator('.row').waitFor();
});

test('any screen is read again when its window gets the focus', async () => {
  const { page } = await suite.open('/rodo');
  await suite.api.post('/messages/export', {});
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect.poll(() => page.getByText('Eksport wiadomości').count()).toBe(1);
});

test('a hidden tab reads nothing, and on return says so until its data is fresh', async () => {
  const page = await openWithClock();
  await setVisibility(page, 'hidden');
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await suite.addMessage();
  await page.clock.fastForward('10:00');
  const held = hold(page, '**/messages?*');
  expect(await page.evaluate(() => fetch('/healthz').then(({ ok }) => ok))).toBe(true);
  expect(urls.filter((url) => url.includes('/api/'))).toEqual([]);

  await setVisibility(page, 'visible');
  await page.getByText('Odświeżanie danych').waitFor();
  await (await held).continue();
  await page.locator('.row').waitFor();
  await page.getByText('Odświeżanie danych').waitFor({ state: 'detached' });
});

test('the inbox keeps itself fresh, and keeps scroll, selection, focus and typed text', async () => {
  const ids = [];
  for (let age = 1; age <= 30; age++)
    ids.push(await suite.addMessage({ createdAt: hoursAgo(age / 10) }));
  const page = await openWithClock(`/wiadomosci/${ids[0]}`);
  const lastTick = page.locator(`li:has([data-id="${ids[24]}"]) input`);
  await lastTick.check();
  const note = page.getByLabel('Nowa notatka');
  await note.fill('W połowie zdania');
  const { y } = await lastTick.boundingBox();

  await suite.addMessage();
  await suite.database.messages.updateOne({ _id: ids[0] }, { $set: { assignee: 'bartek' } });
  await page.clock.fastForward('00:30');
  await page.getByRole('article').getByText('Prowadzi bartek').waitFor();
  await page.getByRole('button', { name: /Nowe\s*31/ }).waitFor();
  await expect.poll(() => page.locator('.row').count()).toBe(26);
  expect(await lastTick.isChecked()).toBe(true);
  expect(Math.abs((await lastTick.boundingBox()).y - y)).toBeLessThan(2);
  expect(await page.evaluate(() => document.activeElement.value)).toBe('W połowie zdania');

  await clickButton(page, 'Pokaż starsze');
  await expect.poll(() => page.locator('.row').count()).toBe(31);
  expect(await page.getByRole('button', { name: 'Pokaż starsze' }).count()).toBe(0);
});

test('a failed background read leaves the screen as it is, and says that it may be old', async () => {
  allowConsoleErrors(failedRequest('/api/panel/'));
  const page = await openWithClock(`/wiadomosci/${await suite.addMessage()}`);
  await page.getByLabel('Nowa notatka').fill('W połowie zdania');
  await page.route('**/api/panel/**', (route) => route.fulfill({ status: 502, body: '' }));
  await page.clock.fastForward('00:30');
  const warning = page.getByRole('alert').getByText('Dane mogą być nieaktualne');
  await warning.waitFor();
  expect(await page.locator('.row').count()).toBe(1);
  expect(await page.evaluate(() => document.activeElement.value)).toBe('W połowie zdania');
  expect(await axeViolations(page)).toEqual([]);

  await page.unrouteAll();
  await expect.poll(() => page.clock.fastForward('01:00').then(() => warning.count())).toBe(0);
});
