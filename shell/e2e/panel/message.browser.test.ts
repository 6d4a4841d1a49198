/** @module-tag release */
import { expect, test } from 'vitest';
import { newId } from '#platform/new-id';
import { axeViolations } from '#testing/browser/browser';
import { panelSuite, clickButton, settled } from '#testing/browser/panel-suite';

const suite = panelSuite({ mail: true });

async function open(fields = {}) {
  const _id = await suite.addMessage({
    deliveries: {},
    contact: { email: `${newId()}@example.com` },
    ...fields,
  });
  const { page } = await suite.open(`/wiadomosci/${_id}`);
  return {
    page,
    article: page.getByRole('article'),
    stored: () => suite.database.messages.findOne({ _id }),
  };
}

test.each([
  ['Zajmę się tym', 'Oddaj sprawę', 'assignee'],
  ['Oznacz odpowiedź jako wysłaną', 'Cofnij oznaczenie odpowiedzi', 'answeredAt'],
])('a second press of "%s" undoes nothing, but a later one does', async (name, opposite, field) => {
  const { page, stored } = await open();
  await page.clock.install();
  // The fake clock cannot cancel a timer that was set before it.
  await page.reload();
  await settled(page);
  await page.clock.pauseAt(Date.now() + 1000);
  const writes = [];
  page.on('request', (request) => request.method() === 'PUT' && writes.push(request));
  await page.getByRole('button', { name }).press('Enter');
  // The clock moves only enough for the screen to redraw.
  await expect
    .poll(async () => {
      await page.clock.runFor(1);
      return page
        .getByRole('button', { name: opposite })
        .locator(':scope:not(:has(.spinning))')
        .count();
    })
    .toBe(1);
  await page.clock.runFor(400);
  await page.keyboard.press('Enter');
  await page.clock.runFor(2000);
  await page.clock.resume();
  await page.getByRole('button', { name: opposite, disabled: false }).waitFor();
  expect(writes).toHaveLength(1);
  expect(await stored()).toHaveProperty(field);

  await clickButton(page, opposite);
  await expect.poll(stored).not.toHaveProperty(field);
});

test('a quarantined message sends nothing until its release is confirmed', async () => {
  const { page, article, stored } = await open({ trap: 'x' });
  await article.getByRole('button', { name: 'W toku' }).click();
  await page.getByRole('dialog').getByText('potwierdzenie do nadawcy').waitFor();
  await page.keyboard.press('Escape');
  await article.getByRole('button', { name: 'Zakończona' }).click();
  await page.getByText('Jak zakończyła się sprawa?').waitFor();
  expect((await stored()).deliveries).toEqual({});
});

test('a mail that reached only some of its addresses is a warning, and errors are in words', async () => {
  const attempt = { attempts: 1, queuedAt: new Date() };
  const { article } = await open({
    deliveries: {
      staff: { ...attempt, state: 'sent', sentAt: new Date(), lastError: 'EENVELOPE 550' },
      confirmation: { ...attempt, state: 'failed', lastError: 'EAUTH 535' },
      webhook: { ...attempt, state: 'failed', lastError: 'ECONNREFUSED' },
    },
  });
  const shown = await article.locator('.deliveries').innerText();
  expect(shown).toMatch(
    /Wysłano częściowo[^]+Nie dotarło do wszystkich adresatów[^]+loginu lub hasła[^]+połączyć z serwerem/,
  );
  expect(shown).not.toMatch(/\bE[A-Z]{3}/);
});

test('a note that is too long is kept whole, and said to be so before it is saved', async () => {
  const { page, article, stored } = await open();
  const note = page.getByLabel('Nowa notatka');
  await note.focus();
  await page.keyboard.insertText('notka '.repeat(1001));
  expect(await note.inputValue()).toHaveLength(6006);
  await article.getByText(/Skróć go o\s2006\sznaków/).waitFor();
  await clickButton(page, 'Dodaj notatkę');
  await note.fill('Krócej');
  await clickButton(page, 'Dodaj notatkę');
  await expect.poll(async () => (await stored()).notes).toMatchObject([{ text: 'Krócej' }]);
});

test("closing offers an outcome, and the sender's other enquiries are a click away", async () => {
  const contact = { email: 'stala@example.com' };
  await suite.addMessage({
    deliveries: {},
    contact: { ...contact, message: 'Wcześniejsza sprawa' },
  });
  const { page, article, stored } = await open({ contact });
  await article.getByRole('button', { name: 'Zakończona' }).click();
  await clickButton(page, 'Wygrana');
  await article.getByText('wybiera wynik „Wygrana”').waitFor();
  await settled(page);
  expect(await axeViolations(page)).toEqual([]);
  expect((await stored()).outcome).toBe('won');

  await article.locator('.others').getByRole('link').click();
  await page.locator('.message-text').getByText('Wcześniejsza sprawa').waitFor();
});
