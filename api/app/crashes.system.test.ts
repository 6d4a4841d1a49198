import { expect, it, onTestFinished } from 'vitest';
import { LEASE_MS } from '#platform/db/lease';
import { freePort } from '#testing/api/free-port';
import { startProduct } from '#testing/api/product';
import { serve } from '#testing/api/reduta-process';
import { expectedTexts, sendAll, storedTexts } from '#testing/api/retrying-clients';
import { startSmtpReceiver } from '#testing/api/smtp-receiver';
import { startWebhookReceiver } from '#testing/api/webhook-receiver';

const MESSAGES = 2000;
const CHANNELS = ['staff', 'confirmation', 'webhook'];

async function startTwoServers() {
  const smtp = await startSmtpReceiver();
  const webhook = await startWebhookReceiver();
  const steady = await startProduct({
    env: { ...smtp.env, ...webhook.env, LOG_LEVEL: 'warn', CONFIRMATION_HOURLY_LIMIT: '0' },
  });
  const env = { ...steady.env, PORT: String(await freePort()) };
  let other = await serve(env);
  onTestFinished(async () => {
    await other.stop();
    await steady.stop();
    webhook.stop();
    await smtp.stop();
  });
  const messages = steady.db.collection('contact_messages');

  return {
    db: steady.db,
    urls: [steady.url, `http://127.0.0.1:${env.PORT}`],
    restartOther: (signal) => async () => {
      const code = await other.stop(signal);
      expect(code).toBe(signal === 'SIGKILL' ? null : 0);
      other = await serve(env);
    },
    /** Waits for the queue to empty, then gives what arrived beside what should have. */
    async deliveries() {
      const unsent = {
        $or: CHANNELS.map((name) => ({ [`deliveries.${name}.state`]: { $ne: 'sent' } })),
      };
      await expect
        .poll(() => messages.countDocuments(unsent), { timeout: 400_000, interval: 1000 })
        .toBe(0);
      const ids = await messages.distinct('_id');
      const arrived = [
        ...smtp.mails.map(({ messageId }) => messageId.replace(/^<|@.*/g, '')),
        ...webhook.events.map(({ data }) => `${data.id}.webhook`),
      ];
      const due = ids.flatMap((id) => CHANNELS.map((name) => `${id}.${name}`));
      return { arrived: arrived.sort(), due: due.sort() };
    },
  };
}

it('delivers an enquiry whose server was killed while the receiver held the send', async () => {
  const webhook = await startWebhookReceiver();
  webhook.faults.hang = true;
  const killed = await startProduct({ env: webhook.env });
  onTestFinished(() => killed.stop().then(webhook.stop));
  await sendAll([killed.url], 1);
  await expect.poll(() => webhook.requests).toHaveLength(1);
  process.kill(killed.pid, 'SIGKILL');

  // The time of one lease passes.
  const dueAt = 'deliveries.webhook.dueAt';
  await killed.database.messages.updateOne({}, [
    { $set: { [dueAt]: { $subtract: [`$${dueAt}`, LEASE_MS] } } },
  ]);
  webhook.faults.hang = false;
  const next = await serve({ ...killed.env, PORT: String(await freePort()) });
  onTestFinished(() => next.stop());
  await expect.poll(() => webhook.events.map(({ data }) => data.message)).toEqual(expectedTexts(1));
  expect(new Set(webhook.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
});

it(
  'stores each message once and delivers it at least once while a server keeps being killed',
  { tags: 'release' },
  async () => {
    const { db, urls, restartOther, deliveries } = await startTwoServers();
    const kill = restartOther('SIGKILL');
    await sendAll(urls, MESSAGES, { 300: kill, 700: kill, 1100: kill, 1500: kill });
    expect(await storedTexts(db)).toEqual(expectedTexts(MESSAGES));
    const { arrived, due } = await deliveries();
    expect([...new Set(arrived)]).toEqual(due);
  },
);

it(
  'delivers each message exactly once without kills, a graceful restart included',
  { tags: 'release' },
  async () => {
    const { db, urls, restartOther, deliveries } = await startTwoServers();
    await sendAll(urls, MESSAGES, { 1000: restartOther('SIGTERM') });
    expect(await storedTexts(db)).toEqual(expectedTexts(MESSAGES));
    const { arrived, due } = await deliveries();
    expect(arrived).toEqual(due);
  },
);
