/** @module-tag release */
import { beforeEach, expect, test } from 'vitest';
import { addMonths, DAY, fromNow } from '#platform/time';
import { axeViolations } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { panelSuite, clickButton, scrollsSideways, settled } from '#testing/browser/panel-suite';

// No mail is set up, so no worker touches the deliveries that these tests store.
const suite = panelSuite();
beforeEach(async () => void (await suite.database.messages.deleteMany({})));

async function open(fields) {
  const _id = await suite.addMessage(fields);
  const { page } = await suite.open(`/wiadomosci/${_id}`, {
    viewport: { width: 1440, height: 900 },
  });
  return {
    page,
    article: page.getByRole('article'),
    stored: () => suite.database.messages.findOne({ _id }),
    change: ($set) => suite.database.messages.updateOne({ _id }, { $set }),
  };
}

test('a change of status is undone whole, from the list and from the message', async () => {
  const closed = {
    status: 'done',
    assignee: 'anna',
    outcome: 'won',
    doneAt: fromNow(-100 * DAY),
    expiresAt: fromNow(80 * DAY),
  };
  const { page, article, stored } = await open(closed);
  await page.getByLabel('Zaznacz wszystkie').check();
  await clickButton(page, 'Do spamu');
  await page.getByText(/Przeniesiono do spamu.*Wiadomość zostanie usunięta \d/).waitFor();
  await clickButton(page, 'Cofnij');
  await page.getByText('Przywrócono: 1').waitFor();
  expect(await stored()).toMatchObject(closed);

  await clickButton(article, 'Nowa');

  await clickButton(article, 'Cofnij zmianę statusu');
  await expect.poll(stored).toMatchObject(closed);
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Zakończona');
});

test('an open enquiry near its deletion is flagged above the list, in it and on the message', async () => {
  const endingIn = (days) => {
    const expiresAt = fromNow(days * DAY);
    return { status: 'in_progress', createdAt: addMonths(expiresAt, -24), expiresAt };
  };
  await suite.addMessage({ ...endingIn(31), contact: { lastName: 'Młodszy' } });
  const { page, article } = await open(endingIn(29));
  await article.getByText('Ta sprawa zostanie usunięta').waitFor();
  const flag = page.locator('.banner', { hasText: 'wkrótce zostaną usunięte' });
  await expect.poll(() => flag.getByRole('link').allInnerTexts()).toEqual(['Jan Testowy']);
  expect(await page.locator('.row', { hasText: 'Zostanie usunięta' }).count()).toBe(1);
  await settled(page);
  expect([await axeViolations(page), await scrollsSideways(page)]).toEqual([[], false]);
});

test('a message that was closed in quarantine says so, and asks before it is reopened', async () => {
  const { page, article, stored } = await open({ trap: 'x' });
  await clickButton(article, 'Zakończona');
  await article.getByText('Jak zakończyła się sprawa?').waitFor();
  await settled(page);
  expect(await article.innerText()).toContain('bo wiadomość trafiła do spamu');
  await clickButton(article, 'Nowa');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await page.getByLabel('Zaznacz wszystkie').check();
  await clickButton(page, 'Do nowych');
  expect((await stored()).status).toBe('done');
  await clickButton(page, 'Zwolnij i wyślij');
  await page.getByText('Przeniesiono do nowych').waitFor();
  expect(await page.getByRole('button', { name: 'Cofnij' }).count()).toBe(0);
});

test('a click that comes too late is told what happened', async () => {
  allowConsoleErrors(...['/retry', '/cancel', '/outcome'].map(failedRequest));
  const delivery = { state: 'failed', attempts: 1, queuedAt: new Date(), lastError: 'EAUTH 535' };
  const { page, article, change } = await open({
    status: 'done',
    deliveries: { staff: delivery },
    replies: [{ id: 'jedna', author: 'anna', text: 'Oferta', createdAt: new Date(), delivery }],
  });
  const sent = { state: 'sent', attempts: 2, sentAt: new Date() };
  await change({ 'deliveries.staff': sent });
  await clickButton(page, 'Ponów teraz');
  await article.getByText('wysyłka się udała').waitFor();
  await settled(page);
  expect(await article.locator('.message-side').getByRole('alert').count()).toBe(0);

  await change({ 'replies.0.delivery': sent });
  await clickButton(page, 'Anuluj wysyłkę');
  await article.getByText('Za późno na anulowanie').waitFor();

  await change({ outcome: 'won' });
  await clickButton(page, 'Przegrana');
  await article.getByText('Ktoś przed chwilą wybrał wynik „Wygrana”').waitFor();
});
