/** @module-tag release */
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { addPartner } from '#api/partners/partners';
import { fromPartner, hoursAgo } from '#testing/api/staff-app';
import { axeViolations, DESKTOP, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import {
  enter,
  goTo,
  panelSuite,
  clickButton,
  scrollsSideways,
  settled,
} from '#testing/browser/panel-suite';

const suite = panelSuite();

beforeAll(async () => {
  await addPartner(suite.database, 'Izab', ['izba.example']);
  await addPartner(suite.database, 'Dawny', ['dawny.example']);
  const source = { ...fromPartner('Izab').source, campaign: `wiosna-${'x'.repeat(90)}` };
  await suite.addMessage({ source, status: 'done', outcome: 'won' });
  await suite.addMessage({ source });
  await suite.addMessage({ ...fromPartner('Dawny'), contact: { firstName: 'Dorota' } });
  await suite.addMessage({ contact: { firstName: 'Renata', service: 'rodo' } });
  await suite.addMessage({ contact: { service: 'rodo' }, createdAt: hoursAgo(24 * 200) });
  await suite.api.post('/partners/remove', { name: 'Dawny' });
});

async function becomes(role) {
  await suite.database.users.updateMany({}, { $set: { role } });
  onTestFinished(() => suite.database.users.updateMany({}, { $unset: { role: true } }));
}

test.each([DESKTOP, PHONE])("a campaign's outcomes are read at $width px", async (viewport) => {
  const { page } = await suite.open('/przeglad', { viewport });
  const row = page.getByRole('table', { name: 'Kampania' }).getByRole('row', { name: /wiosna/ });
  const cells = await row.getByRole('cell').allTextContents();
  expect(cells.join(' | ')).toMatch(/^2 50% \| .+ 0 \| Wygrana: 1 \| .+ 0 \| .+ 0$/);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await axeViolations(page)).toEqual([]);
});

test('a figure leads to the enquiries that it counts', async () => {
  const { page } = await suite.open('/przeglad?weeks=4');
  await page.getByRole('table', { name: 'Źródło' }).getByRole('link', { name: 'Dawny' }).click();
  await page.getByRole('link', { name: /Dorota/ }).waitFor();
  expect(await page.getByRole('link', { name: /Testowy/ }).count()).toBe(1);

  await page.goBack();
  await page.getByRole('table', { name: 'Usługa' }).getByRole('link', { name: /RODO/ }).click();
  await page.getByRole('link', { name: /Renata/ }).waitFor();
  expect(await page.getByRole('link', { name: /Testowy/ }).count()).toBe(1);
});

test('a partner is renamed by keyboard, and its link still leads to its messages', async () => {
  const { page } = await suite.open('/partnerzy', { viewport: PHONE });
  await page.getByRole('button', { name: 'Zmień nazwę' }).focus();
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await enter(page, 'Nowa nazwa', 'Izba');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).not.toBe('BODY');

  await page.getByRole('region', { name: 'Izba' }).getByRole('link', { name: 'Zapytania' }).click();
  await expect.poll(() => page.getByRole('link', { name: /Jan Testowy/ }).count()).toBe(2);
});

test('a consultant filters the inbox by a partner that was removed', async () => {
  await becomes('consultant');
  const { page } = await suite.open();
  await clickButton(page, 'Filtry');
  await page.getByLabel('Źródło').selectOption({ label: 'Dawny (usunięty)' });
  await expect.poll(() => page.getByRole('link', { name: /Testowy/ }).count()).toBe(1);
  expect(await page.getByRole('link', { name: /Testowy/ }).textContent()).toContain('Dorota');
});

test('marketing finds no way from the overview or the partners to an enquiry', async () => {
  await becomes('marketing');
  // The navigation's badge asks for these.
  allowConsoleErrors(failedRequest('/messages/counts'));
  const { page } = await suite.open('/przeglad');
  const links = () => page.getByRole('main').getByRole('link').allTextContents();
  expect(await links()).toEqual([]);
  await goTo(page, 'Partnerzy');
  await page.getByRole('button', { name: 'Zmień nazwę' }).waitFor();
  await settled(page);
  expect(await links()).toEqual([' Baner cookies', ' Skan witryny', ' Kod widżetu']);
});
