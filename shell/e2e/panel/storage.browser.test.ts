/** @module-tag release */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { backUpToFolder } from '#api/backups/folder';
import { DAY, fromNow } from '#platform/time';
import { openStore } from '#testing/api/backup-rig';
import { ageLogins, PASSWORD } from '#testing/api/staff-app';
import { axeViolations, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { enter, panelSuite, clickButton, scrollsSideways } from '#testing/browser/panel-suite';

const BACKUP_DIR = mkdtempSync(join(tmpdir(), 'reduta-test-'));
afterAll(() => rmSync(BACKUP_DIR, { recursive: true }));
const suite = panelSuite({ env: { BACKUP_DIR } });

test('an admin sees the last backup, and confirms a shorter retention knowing the count', async () => {
  const { meta, messages } = suite.database;
  await expect.poll(() => meta.findOne({ _id: 'backup' })).toBeTruthy();
  await meta.updateOne({ _id: 'retention' }, { $set: { handledDays: 730 } });
  const doneAt = fromNow(-300 * DAY);
  await suite.addMessage({ status: 'done', doneAt, expiresAt: fromNow(430 * DAY) });
  await ageLogins(suite.database, 15);
  allowConsoleErrors(failedRequest('/api/panel/retention/confirm'));

  const policy = async () => (await fetch(`${suite.site.product.url}/polityka-prywatnosci`)).text();
  await expect.poll(policy).toMatch(/przez\s730\sdni/);

  const { page } = await suite.open('/rodo', { viewport: PHONE });
  const card = page.getByRole('region', { name: 'Kopie zapasowe' });
  expect(await card.innerText()).toMatch(/Ostatnia kopia\s+\d+ \S+ \d{4}, \d+:\d\d/);
  await page.getByText('czeka na potwierdzenie').waitFor();
  await clickButton(page, 'Potwierdź krótszy okres');
  expect(await page.getByRole('dialog').innerText()).toMatch(/Usuniemy od razu\s+1\swiadomość/);
  expect([await axeViolations(page), await scrollsSideways(page)]).toEqual([[], false]);

  await clickButton(page, 'Skróć i usuń');
  await enter(page, 'Twoje hasło', PASSWORD);
  await page.getByText('czeka na potwierdzenie').waitFor({ state: 'detached' });
  expect(await messages.countDocuments({ expiresAt: { $gt: new Date() } })).toBe(0);
  await expect.poll(policy).not.toMatch(/przez\s730\sdni/);
});

test('a person who is only in the backup of a lost database can be found and erased', async () => {
  const { database, config, site } = suite;
  const lost = await openStore();
  const { email } = await lost.add({ contact: { email: 'dawna@example.com' } });
  const path = await backUpToFolder(lost.database, config.backupDir);

  const { page } = await suite.open('/rodo');
  await enter(page, 'Adres e-mail osoby', email);
  await page.getByText('której jeszcze nie przywrócono: 1').waitFor();
  await clickButton(page, 'Usuń dane');
  await enter(page, 'Wpisz ten adres', email);
  await page.getByText('Dane usunięte').waitFor();
  expect((await site.product.cli(['restore', path])).stdout).toContain('1 deleted on purpose');
  expect(await database.messages.countDocuments({ email })).toBe(0);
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
