/** @module-tag slow */
import { expect, it } from 'vitest';
import { ANNA, startReplyRig } from '#testing/api/reply-rig';
import { STAFF_ADDRESS } from '#testing/api/smtp-receiver';
import { storedMessage } from '#testing/api/staff-app';
import { addMonths, DAY, fromNow, warsawDay } from '#platform/time';
import { queueLateMail } from '../late-mail';
import { pendingDelivery } from '../outcome';

async function add({ config, database }, fields) {
  const message = storedMessage(config, { deliveries: {}, answeredAt: new Date(), ...fields });
  await database.messages.insertOne(message);
  return message;
}

it('warns the owner, or else the team, once, 30 days before an open enquiry is deleted', async (context) => {
  const { app, smtp, mailsOf } = await startReplyRig(context);
  const endingIn = (days, fields) => {
    const expiresAt = fromNow(days * DAY);
    return add(app, { createdAt: addMonths(expiresAt, -24), expiresAt, ...fields });
  };
  const owned = await endingIn(29, { status: 'in_progress', assignee: 'anna' });
  const orphan = await endingIn(29, { status: 'in_progress', assignee: 'odeszla' });
  const unowned = await endingIn(2, {});
  await endingIn(31, {});
  await endingIn(2, { status: 'done' });

  await queueLateMail(app.database);
  const count = (state) =>
    app.database.messages.countDocuments({ 'deliveries.expiry.state': state });
  await expect.poll(() => count('sent')).toBe(3);
  await queueLateMail(app.database);
  expect([await count('pending'), mailsOf('expiry').length]).toEqual([0, 3]);
  const mails = [owned, orphan, unowned].map(({ _id }) =>
    smtp.mails.find(({ text }) => text.includes(`/panel/wiadomosci/${_id}`)),
  );
  expect(mails.flatMap(({ recipients }) => recipients)).toEqual([
    ANNA.email,
    STAFF_ADDRESS,
    STAFF_ADDRESS,
  ]);
  expect(mails[0].text).toContain(warsawDay(owned.expiresAt));
  expect(mails[0].text + mails[0].subject).not.toMatch(/Jan\b|Testowy|jan@|oferty/);
});

it('writes nothing to someone who no longer works on enquiries', async (context) => {
  const { app, smtp, addStaff, mailsOf } = await startReplyRig(context);
  const address = 'marta@firma.example';
  await addStaff('marta', { email: address, role: 'marketing' });
  const due = pendingDelivery(new Date());
  const replyBy = (author, delivery) => ({
    id: 'pierwsza',
    author,
    text: 'Oferta',
    createdAt: new Date(),
    sender: { name: 'Marta', address, signature: `Marta\n${address}` },
    delivery,
  });
  await add(app, { replies: [replyBy('usunieta', due)] });
  const { _id } = await add(app, {
    assignee: 'marta',
    handOver: { id: 'one', address, by: 'anna' },
    replies: [replyBy('marta', { state: 'failed', attempts: 1 })],
    deliveries: { handover: due, failed_reply: due },
  });

  await expect
    .poll(() => mailsOf('reply'))
    .toMatchObject([
      {
        recipients: ['jan@example.com'],
        replyTo: { value: [{ address: app.config.company.email }] },
      },
    ]);
  await expect.poll(() => mailsOf('failed_reply')).toMatchObject([{ recipients: [STAFF_ADDRESS] }]);
  await expect
    .poll(() => app.database.messages.findOne({ _id }))
    .toMatchObject({ deliveries: { handover: { state: 'skipped' } } });
  expect(JSON.stringify(smtp.mails)).not.toContain(address);
});

it('keeps a closed message in quarantine until it is reopened', async (context) => {
  const { app, anna, smtp } = await startReplyRig(context);
  const { _id } = await add(app, { trap: 'x', answeredAt: undefined });
  const path = `/messages/${_id}`;
  await anna.put(`${path}/status`, { from: 'spam', to: 'done' });
  expect((await anna.get(path)).body).toMatchObject({ heldBack: true, deliveries: [] });
  await anna.put(`${path}/status`, { from: 'done', to: 'new' });
  expect((await anna.get(path)).body).toMatchObject({ heldBack: false, quarantineReasons: null });
  await expect.poll(() => smtp.about(_id, 'confirmation')).toHaveLength(1);
});

it('keeps a closed enquiry for the whole period after a reply', async (context) => {
  const { app, message, reply, read } = await startReplyRig(context);
  const closed = { status: 'done', doneAt: fromNow(-179 * DAY), expiresAt: fromNow(DAY) };
  await app.database.messages.updateOne({ _id: message._id }, { $set: closed });
  await reply();
  expect((Date.parse((await read()).expiresAt) - Date.now()) / DAY).toBeCloseTo(180, 1);
});
