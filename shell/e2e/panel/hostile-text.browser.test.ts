import { expect, test } from 'vitest';
import { addPartner } from '#api/partners/partners';
import { PHONE } from '#testing/browser/browser';
import {
  enter,
  goTo,
  panelSuite,
  clickButton,
  scrollsSideways,
  settled,
} from '#testing/browser/panel-suite';

const suite = panelSuite();

const MARKUP = `"><img src=x data-hostile onerror=alert(1)><script>alert(2)</script>`;
const HOSTILE = MARKUP + 'W'.repeat(30);
const EMAIL = 'x?bcc=spy&body=hi@example.com';

test('hostile text stays text, and inside the screen, in every view', async () => {
  const { database } = suite;
  const createdAt = new Date();
  await addPartner(database, HOSTILE, ['https://partner.example']);
  await suite.addMessage({
    contact: {
      firstName: HOSTILE,
      lastName: HOSTILE,
      company: HOSTILE,
      email: EMAIL,
      message: HOSTILE + 'W'.repeat(900),
    },
    source: { origin: HOSTILE, partner: HOSTILE, page: 'javascript:alert(3)', campaign: HOSTILE },
    assignee: HOSTILE,
    notes: [{ id: 'note-0001', author: HOSTILE, text: HOSTILE, createdAt }],
    replies: [
      {
        id: 'reply-001',
        author: HOSTILE,
        text: HOSTILE,
        createdAt,
        sender: { name: HOSTILE, address: null, signature: HOSTILE },
        delivery: { state: 'sent', attempts: 1, queuedAt: createdAt, sentAt: createdAt },
      },
    ],
    history: [{ kind: 'assignee', assignee: HOSTILE, actor: `${HOSTILE}2`, at: createdAt }],
    deliveries: {
      staff: { state: 'failed', attempts: 1, queuedAt: createdAt, lastError: HOSTILE },
    },
  });
  await database.refusedOrigins.insertOne({ _id: HOSTILE, count: 1, lastAt: createdAt });
  await database.auditLog.insertOne({
    _id: 'a',
    action: 'erase_person',
    actor: HOSTILE,
    count: 1,
    createdAt,
  });
  await database.consentReceipts.insertOne({
    _id: 'receipt-1',
    origin: HOSTILE,
    categories: {},
    timestamp: createdAt,
    createdAt,
  });

  // Without the policy, so that the panel is shown to be safe by itself.
  const { page, problems } = await suite.open('', { viewport: PHONE, bypassCSP: true });
  page.on('dialog', (dialog) => {
    problems.push(dialog.message());
    void dialog.dismiss();
  });
  async function expectInert(view, times) {
    await settled(page);
    const shown = async () => (await page.locator('main').innerText()).split(MARKUP).length - 1;
    await expect.poll(shown, { message: view }).toBeGreaterThanOrEqual(times);
    const live = page.locator('[data-hostile], main script, a[href^="javascript"]');
    expect(await live.count(), view).toBe(0);
    expect(await scrollsSideways(page), view).toBe(false);
  }

  await clickButton(page, 'Filtry');
  await expectInert('list', 6);
  await page.locator('.row').click();
  await expectInert('message', 14);
  const reply = new URL(await page.getByRole('link', { name: 'Odpowiedz' }).getAttribute('href'));
  expect([decodeURIComponent(reply.pathname), ...reply.searchParams.keys()]).toEqual([
    EMAIL,
    'subject',
  ]);

  await goTo(page, 'Przegląd');
  await expectInert('overview', 2);
  await goTo(page, 'Partnerzy');
  await expectInert('partners', 2);
  await goTo(page, 'RODO');
  await enter(page, 'Adres e-mail osoby', EMAIL);
  await enter(page, 'Identyfikator potwierdzenia', 'receipt-1');
  await expectInert('privacy', 8);

  await goTo(page, 'Widżety');
  await page.getByLabel('Kampania').fill(MARKUP);
  const pasted = await page.locator('pre').evaluate((code) => {
    const { body } = new DOMParser().parseFromString(code.textContent, 'text/html');
    return [body.querySelector('img'), body.firstElementChild.getAttribute('campaign')];
  });
  expect(pasted).toEqual([null, MARKUP]);
  expect(problems).toEqual([]);
});
