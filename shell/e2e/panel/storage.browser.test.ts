import { expect, test } from 'vitest';
import { DAY, fromNow } from '../../../api/platform/time';
import { ageLogins, PASSWORD } from '../../../scripts/testing/api/staff-app';
import { axeViolations, PHONE } from '../../../scripts/testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '../../../scripts/testing/browser/console-errors';
import {
  enter,
  panelSuite,
  press,
  scrollsSideways,
} from '../../../scripts/testing/browser/panel-suite';

const suite = panelSuite();

test('an admin sees the last backup, and confirms a shorter retention knowing the count', async () => {
  const { meta, messages } = suite.database;
  await expect.poll(() => meta.findOne({ _id: 'backup' })).toBeTruthy();
  await meta.updateOne({ _id: 'retention' }, { $set: { handledDays: 730 } });
  const doneAt = fromNow(-300 * DAY);
  await suite.addMessage({ status: 'done', doneAt, expiresAt: fromNow(430 * DAY) });
  await ageLogins(suite.database, 15);
  allowConsoleErrors(failedRequest('/api/panel/retention/confirm'));

  const { page } = await suite.open('/rodo', { viewport: PHONE });
  const card = page.getByRole('region', { name: 'Kopie zapasowe' });
  expect(await card.innerText()).toMatch(/Ostatnia kopia\s+\d+ \S+ \d{4}, \d+:\d\d/);
  await page.getByText('czeka na potwierdzenie').waitFor();
  await press(page, 'Potwierdź krótszy okres');
  expect(await page.getByRole('dialog').innerText()).toMatch(/Usuniemy od razu\s+1\swiadomość/);
  expect([await axeViolations(page), await scrollsSideways(page)]).toEqual([[], false]);

  await press(page, 'Skróć i usuń');
  await enter(page, 'Twoje hasło', PASSWORD);
  await page.getByText('czeka na potwierdzenie').waitFor({ state: 'detached' });
  expect(await messages.countDocuments({ expiresAt: { $gt: new Date() } })).toBe(0);
});

test('a restored reply is not said to have failed, since it may have gone out', async () => {
  const createdAt = new Date();
  const delivery = { state: 'failed', lastError: 'RESTORED', attempts: 0, queuedAt: createdAt };
  const sender = { name: 'Anna', address: null, signature: '' };
  const replies = [{ id: 'reply', author: 'anna', text: 'Oferta', createdAt, sender, delivery }];
  const { page } = await suite.open(`/wiadomosci/${await suite.addMessage({ replies })}`);
  await page.getByText('Nie wiemy, czy odpowiedź wyszła').waitFor();
  expect(await page.getByText('nie dotarła do klienta').count()).toBe(0);
});
