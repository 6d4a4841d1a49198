/** @module-tag release */
import { expect, it, onTestFinished } from 'vitest';
import { enquiry } from '#testing/api/enquiry';
import { ownMongod, ownReplicaSet, SLOW_POLL } from '#testing/api/own-mongod';
import { startProduct } from '#testing/api/product';
import { expectedTexts, sendAll, storedTexts } from '#testing/api/retrying-clients';
import { startWebhookReceiver } from '#testing/api/webhook-receiver';

async function startOn(MONGODB_URI) {
  const webhook = await startWebhookReceiver();
  const product = await startProduct({ env: { MONGODB_URI, ...webhook.env } });
  onTestFinished(async () => {
    await product.stop();
    webhook.stop();
  });
  return {
    ...product,
    status: (path) => fetch(product.url + path).then(({ status }) => status),
    async expectNothingLost(count) {
      expect(await storedTexts(product.db)).toEqual(expectedTexts(count));
      const delivered = () => [...new Set(webhook.events.map(({ data }) => data.message))].sort();
      await expect.poll(delivered, SLOW_POLL).toEqual(expectedTexts(count));
    },
  };
}

async function expectOutageAnswers({ url, status }) {
  const typed = enquiry();
  const headers = { 'Content-Type': 'application/json', Origin: 'https://izba.example' };
  const [json, native, ...statuses] = await Promise.all([
    fetch(`${url}/api/contact`, { method: 'POST', headers, body: JSON.stringify(typed) }),
    fetch(`${url}/api/contact`, { method: 'POST', body: new URLSearchParams(typed) }),
    ...['/kontakt', '/healthz', '/readyz'].map(status),
  ]);
  expect([json.status, (await json.json()).code]).toEqual([503, 'database_unavailable']);
  expect(json.headers.get('Access-Control-Allow-Origin')).toBe(headers.Origin);
  expect([native.status, await native.text()]).toEqual([503, expect.stringContaining(typed.email)]);
  expect(statuses).toEqual([200, 200, 503]);
}

it('starts without its database, and loses nothing when that is killed under load', async () => {
  const mongod = await ownMongod();
  const product = await startOn(`mongodb://${mongod.host}/enquiries`);
  expect(product.logs()).toContain('unreachable');
  await expectOutageAnswers(product);

  await mongod.start();
  await sendAll([product.url], 400, {
    async 150() {
      await mongod.kill();
      await expectOutageAnswers(product);
      await mongod.start();
    },
  });
  await product.expectNothingLost(400);
  expect(await product.status('/readyz')).toBe(200);

  mongod.signal('SIGSTOP');
  await expectOutageAnswers(product);
  mongod.signal('SIGCONT');
  await expect.poll(() => product.status('/readyz'), SLOW_POLL).toBe(200);
  expect(product.logs()).not.toContain('request failed');
});

it('loses nothing when the primary of a replica set steps down', async () => {
  const { findPrimary, uri } = await ownReplicaSet();
  const first = await findPrimary();
  const product = await startOn(uri);
  // A member can be handed the lead only once it has been given its vote.
  const stepDown = () => first.command({ replSetStepDown: 120, secondaryCatchUpPeriodSecs: 10 });
  await sendAll([product.url], 400, {
    100: () => expect.poll(stepDown, SLOW_POLL).toMatchObject({ ok: 1 }),
    399: () => expect.poll(findPrimary, SLOW_POLL).toBeDefined(),
  });
  expect((await findPrimary()).host).not.toBe(first.host);
  await product.expectNothingLost(400);
  expect(product.logs()).not.toContain('request failed');
});
