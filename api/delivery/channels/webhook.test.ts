/** @module-tag slow */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, it } from 'vitest';
import { DAY, fromNow, HOUR, MINUTE } from '#platform/time';
import { startRig } from '#testing/api/delivery-rig';
import { startChat } from '#testing/api/chat-receiver';
import { startTestApp } from '#testing/api/test-app';
import { submit } from '#testing/api/enquiry';
import { postEvent } from '#platform/webhook';
import { readWebhookConfig } from './webhook';

const SENT = { state: 'sent' };
const SLOW_POLL = { timeout: 45_000 };

describe.concurrent('the webhook', () => {
  it('is signed, carries the enquiry, and can log in', async (context) => {
    const { expect } = context;
    const withLogin = ({ WEBHOOK_URL }) => ({
      WEBHOOK_URL: WEBHOOK_URL.replace('//', '//crm:p%40ss@'),
    });
    const { app, webhook } = await startRig(context, withLogin);
    const message = await submit(app, {}, '?campaign=wiosna&reference=Z-17&utm_medium=cpc');
    await expect.poll(message.delivery('webhook')).toMatchObject(SENT);
    const { _id: id, firstName, email, service, source } = message;
    expect(webhook.events).toMatchObject([
      { type: 'contact.created', data: { id, firstName, email, service, source } },
    ]);
    expect(webhook.events[0].data.source).toMatchObject({ reference: 'Z-17', utm_medium: 'cpc' });
    expect(webhook.requests[0].headers.authorization).toBe(`Basic ${btoa('crm:p@ss')}`);
  });

  it.for([
    ['a 500', { status: 500 }, 'HTTP 500'],
    ['a redirect, not followed,', { status: 307 }, 'HTTP 307'],
  ])(
    'is repeated after %s under the same id, and holds up no mail',
    async ([, faults, lastError], context) => {
      const { expect } = context;
      const { app, webhook } = await startRig(context);
      Object.assign(webhook.faults, faults);
      const message = await submit(app);
      await expect.poll(message.delivery('staff')).toMatchObject(SENT);
      await expect
        .poll(message.delivery('webhook'), SLOW_POLL)
        .toMatchObject({ state: 'pending', lastError });

      Object.assign(webhook.faults, { hang: false, status: undefined });
      await expect.poll(message.delivery('webhook'), SLOW_POLL).toMatchObject(SENT);
      const seen = webhook.requests.map(({ url, headers }) => `${url} ${headers['webhook-id']}`);
      expect(new Set(seen)).toEqual(new Set([`/hook msg_${message._id}`]));
    },
  );

  it('gives up on a receiver that hangs, and will try again', async (context) => {
    const { app, webhook } = await startRig(context);
    webhook.faults.hang = true;
    const outcome = await postEvent(readWebhookConfig(app.config), 'id', { type: 'ping' }, 200);
    context.expect(outcome).toEqual({ result: 'retry', error: 'ETIMEDOUT' });
  });

  it.for([
    ['seconds', () => '3600', HOUR],
    ['a date', () => fromNow(HOUR).toUTCString(), HOUR],
    ['a year, as far as retries go', () => '31536000', 3 * DAY],
    ['nonsense, as usual', () => 'soon', 0],
  ])('waits for a Retry-After of %s', async ([, retryAfter, waitMs], context) => {
    const { app, webhook } = await startRig(context);
    Object.assign(webhook.faults, { status: 429, retryAfter: retryAfter() });
    const message = await submit(app);
    await context.expect.poll(message.delivery('webhook')).toMatchObject({ lastError: 'HTTP 429' });
    const { dueAt } = await message.delivery('webhook')();
    context.expect(Math.abs(dueAt - message.createdAt - waitMs)).toBeLessThan(MINUTE);
  });

  it('tells a chat only that there is an enquiry, and needs no secret', async (context) => {
    const bodies = [];
    const chat = createServer(async (request, response) => {
      bodies.push(await json(request));
      response.end('ok');
    });
    await once(chat.listen(0, '127.0.0.1'), 'listening');
    context.onTestFinished(() => chat.close().closeAllConnections());
    const { app } = await startRig(context, () => ({
      WEBHOOK_URL: `http://127.0.0.1:${chat.address().port}/`,
      WEBHOOK_FORMAT: 'chat',
      WEBHOOK_SECRET: '',
    }));
    const { _id } = await submit(app, {}, '?campaign=wiosna');
    await context.expect
      .poll(() => bodies)
      .toEqual([{ text: `Nowe zapytanie (Zgodność NIS2): ${app.url}/panel/wiadomosci/${_id}` }]);
  });

  it('stops at 410', async (context) => {
    const { app, webhook } = await startRig(context);
    webhook.faults.status = 410;
    const message = await submit(app);
    await context.expect
      .poll(message.delivery('webhook'))
      .toMatchObject({ state: 'failed', attempts: 1 });
  });
});

it('gives Teams a card with a link, and nothing that the visitor typed', async (context) => {
  const chat = await startChat();
  const app = await startTestApp({ WEBHOOK_URL: chat.url, WEBHOOK_FORMAT: 'teams' });
  context.onTestFinished(() => app.stop());
  const { _id } = await submit(app);
  const url = context.expect.stringContaining(_id);
  const content = {
    type: 'AdaptiveCard',
    body: [{ type: 'TextBlock', text: context.expect.stringMatching(/^Nowe zapytanie \(.*NIS2/) }],
    actions: [{ type: 'Action.OpenUrl', url }],
  };
  const contentType = 'application/vnd.microsoft.card.adaptive';
  await context.expect
    .poll(() => chat.posts)
    .toMatchObject([{ type: 'message', attachments: [{ contentType, content }] }]);
  context.expect(JSON.stringify(chat.posts)).not.toMatch(/Kowalska|zaneta|Wodociągi|Proszę/);
});
