/** @module-tag slow */
import { expect, it } from 'vitest';
import { ANNA, startReplyRig } from '#testing/api/reply-rig';
import { hoursAgo } from '#testing/api/staff-app';
import { deliveryAlarms } from '../alarms';

it('stops the clock only when the mail server accepts the reply', async (context) => {
  const { smtp, anna, path, read, reply, lastDelivery, mailsOf } = await startReplyRig(context);
  smtp.faults.data = 451;
  await reply({ id: 'pierwsza' });
  await expect.poll(read).toMatchObject({
    unsentReply: 'retrying',
    answeredAt: null,
    assignee: 'anna',
    status: 'in_progress',
  });
  expect((await anna.get('/replies/unsent')).body.messages).toHaveLength(1);

  smtp.faults.data = undefined;
  await expect.poll(lastDelivery).toMatchObject({ state: 'sent', partial: false });
  expect(await read()).toMatchObject({
    answeredAt: (await lastDelivery()).sentAt,
    unsentReply: null,
  });
  expect((await anna.get('/replies/unsent')).body.messages).toEqual([]);
  expect((await anna.put(`${path}/answered`, { answered: false })).status).toBe(409);
  expect((await anna.post(`${path}/replies/pierwsza/retry`)).status).toBe(409);
  expect(mailsOf('reply')).toHaveLength(1);
});

it('does not release closed spam when a reply to it is given up', async (context) => {
  const { app, smtp, anna, message, path, read, reply } = await startReplyRig(context);
  const held = { status: 'spam', quarantine: { reasons: ['trap'] } };
  await app.database.messages.updateOne({ _id: message._id }, { $set: held });
  await anna.put(`${path}/status`, { from: 'spam', to: 'done' });
  smtp.faults.status = '5.1.1';
  smtp.faults.recipient = (address) => (address === message.email ? 550 : undefined);
  await reply({ id: 'pierwsza' });
  await expect.poll(read).toMatchObject({ unsentReply: 'failed' });
  expect(await read()).toMatchObject({ status: 'done', heldBack: true });
});

it('reopens a closed enquiry and tells the author when only their copy got through', async (context) => {
  const { app, smtp, anna, message, path, read, reply, lastDelivery, mailsOf } =
    await startReplyRig(context);
  await app.database.messages.updateOne(
    { _id: message._id },
    { $set: { createdAt: hoursAgo(30) } },
  );
  await anna.put(`${path}/status`, { from: 'new', to: 'done' });
  smtp.faults.recipient = (address) => (address === message.email ? 550 : undefined);
  await reply({ id: 'pierwsza' });

  await expect
    .poll(read)
    .toMatchObject({ unsentReply: 'failed', status: 'in_progress', answeredAt: null });
  expect((await anna.get('/messages/counts')).body.overdue).toBe(1);
  expect((await anna.get('/replies/unsent')).body.messages).toMatchObject([{ id: message._id }]);
  await expect.poll(() => mailsOf('failed_reply')).toMatchObject([{ recipients: [ANNA.email] }]);
  expect(mailsOf('failed_reply')[0].text).not.toMatch(/Żaneta|zaneta/);

  smtp.faults.recipient = undefined;
  await anna.post(`${path}/replies/pierwsza/retry`);
  await expect.poll(lastDelivery).toMatchObject({ state: 'sent' });
  expect(mailsOf('reply').map(({ recipients }) => recipients)).toEqual([
    [ANNA.email],
    [message.email],
  ]);
});

it('counts a reply as sent, with a warning, when only the copy is refused', async (context) => {
  const { smtp, read, reply, lastDelivery } = await startReplyRig(context);
  smtp.faults.recipient = (address) => (address === ANNA.email ? 550 : undefined);
  await reply();
  await expect.poll(lastDelivery).toMatchObject({ state: 'sent', partial: true });
  expect((await read()).answeredAt).not.toBeNull();
});

it('sends once from two processes, however often the request is repeated', async (context) => {
  const { startAnother, reply, read, lastDelivery, mailsOf } = await startReplyRig(context);
  await startAnother();
  const answers = await Promise.all(
    Array.from({ length: 8 }, () => reply({ id: 'jedna', seen: 0 })),
  );
  expect(answers.map(({ status }) => status)).toEqual(Array(8).fill(204));
  await expect.poll(lastDelivery).toMatchObject({ state: 'sent', attempts: 1 });
  expect((await reply({ id: 'jedna' })).status).toBe(204);
  expect((await reply({ id: 'jedna', text: 'Inna treść' })).status).toBe(409);
  expect((await read()).timeline.filter(({ kind }) => kind === 'reply')).toHaveLength(1);
  expect(mailsOf('reply')).toHaveLength(1);
});

it('raises an alarm for a reply that waits long, until it is cancelled', async (context) => {
  const { app, smtp, anna, message, path, reply, lastDelivery } = await startReplyRig(context);
  smtp.faults.login = true;
  await reply({ id: 'pierwsza' });
  await expect.poll(lastDelivery).toMatchObject({ state: 'retrying', lastError: 'EAUTH 535' });
  expect(await deliveryAlarms(app.config, app.database)).toEqual([]);
  await app.database.messages.updateOne(
    { _id: message._id },
    { $set: { 'replies.0.createdAt': hoursAgo(1) } },
  );
  expect(await deliveryAlarms(app.config, app.database)).toEqual([
    { kind: 'late_reply', count: 1 },
  ]);

  await expect
    .poll(async () => (await anna.post(`${path}/replies/pierwsza/cancel`)).status)
    .toBe(204);
  expect(await lastDelivery()).toMatchObject({
    state: 'skipped',
    skipReason: 'cancelled',
    nextAttemptAt: null,
  });
  expect(await deliveryAlarms(app.config, app.database)).toEqual([]);
});

it('sends an enquiry’s replies in the order in which they were written', async (context) => {
  const { smtp, reply, lastDelivery, mailsOf } = await startReplyRig(context);
  smtp.faults.data = 451;
  await reply({ text: 'Oferta' });
  await expect.poll(lastDelivery).toMatchObject({
    state: 'retrying',
    attempts: expect.toSatisfy((attempts) => attempts >= 2),
    nextAttemptAt: expect.any(String),
  });
  smtp.faults.data = undefined;
  await reply({ text: 'Korekta' });
  await expect.poll(() => mailsOf('reply')).toHaveLength(2);
  expect(mailsOf('reply').map(({ text }) => /Oferta|Korekta/.exec(text)[0])).toEqual([
    'Oferta',
    'Korekta',
  ]);
});

it('stops a waiting reply when its enquiry is marked as spam', async (context) => {
  const { smtp, anna, path, reply, lastDelivery } = await startReplyRig(context);
  smtp.faults.data = 451;
  await reply();
  await expect.poll(lastDelivery).toMatchObject({ state: 'retrying' });
  await anna.put(`${path}/status`, { from: 'in_progress', to: 'spam' });
  expect(await lastDelivery()).toMatchObject({
    state: 'skipped',
    skipReason: 'spam',
    nextAttemptAt: null,
  });
});

it('says that it is too late to cancel a reply which the mail server is taking', async (context) => {
  const { app, smtp, anna, message, path, reply } = await startReplyRig(context);
  const delivery = async () =>
    (await app.database.messages.findOne({ _id: message._id })).replies[0].delivery;
  const cancel = () => anna.post(`${path}/replies/pierwsza/cancel`);
  const tooLate = { status: 409, body: { message: expect.stringContaining('Za późno') } };
  let release;
  smtp.faults.beforeAnswer = new Promise((resolve) => (release = resolve));
  await reply({ id: 'pierwsza' });
  await expect.poll(delivery).toHaveProperty('leaseId');
  const [answer, meanwhile] = [await cancel(), await delivery()];
  release();
  expect([answer, meanwhile]).toMatchObject([tooLate, { state: 'pending' }]);
  await expect.poll(delivery).toMatchObject({ state: 'sent' });
  expect(await cancel()).toMatchObject(tooLate);
});

it('keeps a failure in view through a close, until the client is reached another way', async (context) => {
  const { smtp, anna, message, path, read, reply } = await startReplyRig(context);
  const flagged = async () => (await anna.get('/replies/unsent')).body.messages.length;
  smtp.faults.recipient = (address) => (address === message.email ? 550 : undefined);
  await reply();
  await expect.poll(read).toMatchObject({ unsentReply: 'failed' });
  await anna.put(`${path}/status`, { from: 'in_progress', to: 'done' });
  expect([(await read()).unsentReply, await flagged()]).toEqual(['failed', 1]);
  await anna.put(`${path}/answered`, { answered: true });
  expect([(await read()).unsentReply, await flagged()]).toEqual([null, 0]);
});
