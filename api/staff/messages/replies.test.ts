/** @module-tag slow */
import { expect, it } from 'vitest';
import { startReplyRig } from '#testing/api/reply-rig';
import { allIds, startStaffApp } from '#testing/api/staff-app';
import { EXPORT_FORMATS } from '#contract/panel-messages';
import { MAX_REPLY_LENGTH } from '#contract/panel-replies';

it('lets one of two colleagues reply, and the other only once they have seen that', async (context) => {
  const { addStaff, reply } = await startReplyRig(context);
  const bartek = await addStaff('bartek');
  const answers = await Promise.all([reply({ seen: 0 }), reply({ seen: 0 }, bartek)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
  expect((await reply({ seen: 1 }, bartek)).status).toBe(204);
});

it('refuses an empty or overlong reply, one to spam, and one to nobody', async (context) => {
  const { anna, path, read, reply } = await startReplyRig(context);
  for (const text of [' \n\u200b', 'a'.repeat(MAX_REPLY_LENGTH + 1), { $gt: '' }]) {
    expect(await reply({ text })).toMatchObject({
      status: 400,
      body: { errors: { text: expect.any(String) } },
    });
  }
  expect((await anna.post('/messages/gone/replies', { id: 'jedna', text: 'Tak' })).status).toBe(
    404,
  );
  await anna.put(`${path}/status`, { from: 'new', to: 'spam' });
  expect((await reply()).status).toBe(409);
  expect((await read()).timeline.map(({ kind }) => kind)).toEqual(['status']);
});

it('offers and takes no reply on a server without SMTP', async ({ onTestFinished }) => {
  const app = await startStaffApp();
  onTestFinished(app.stop);
  const path = `/messages/${await app.addMessage()}`;
  expect((await app.anna.get(`${path}/context`)).body.replyFrame).toBeNull();
  expect(await app.anna.post(`${path}/replies`, { id: 'jedna', text: 'Tak' })).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('programu pocztowego') },
  });
});

it('mails the colleague who is handed an enquiry, each time, and names no client', async (context) => {
  const { anna, addStaff, message, path, mailsOf } = await startReplyRig(context);
  const bartek = await addStaff('bartek', { email: 'bartek@firma.example', role: 'consultant' });
  await addStaff('marta', { email: 'marta@firma.example', role: 'marketing' });
  expect((await anna.get('/colleagues')).body.colleagues.map(({ username }) => username)).toEqual([
    'anna',
    'bartek',
  ]);
  expect((await anna.put(`${path}/assignee`, { from: null, to: 'marta' })).status).toBe(400);

  for (let click = 0; click < 2; click++)
    await anna.put(`${path}/assignee`, { from: null, to: 'bartek' });
  await expect.poll(() => mailsOf('handover')).toHaveLength(1);
  await bartek.put(`${path}/assignee`, { from: 'bartek', to: 'anna' });
  await expect
    .poll(() => mailsOf('handover').flatMap(({ recipients }) => recipients))
    .toEqual(['bartek@firma.example', 'anna@firma.example']);
  const [{ text, subject }] = mailsOf('handover');
  expect(text).toContain(`/panel/wiadomosci/${message._id}`);
  expect(text + subject).not.toMatch(/Żaneta|zaneta|Wodociągi/);
});

it("finds a reply by its words, puts it in its person's export, and erases it with them", async (context) => {
  const { app, anna, addStaff, message, path, reply, lastDelivery, mailsOf } =
    await startReplyRig(context);
  await addStaff('bartek', { email: 'bartek@firma.example' });
  await reply({ text: 'Proponujemy segmentację sieci.' });
  await anna.put(`${path}/assignee`, { from: 'anna', to: 'bartek' });
  await expect.poll(lastDelivery).toMatchObject({ state: 'sent' });
  await expect.poll(() => mailsOf('handover')).toHaveLength(1);
  expect(await allIds(anna, { text: 'segmentacje' })).toEqual([message._id]);

  const { email } = message;
  for (const format of EXPORT_FORMATS) {
    const file = JSON.stringify((await anna.post('/person/export', { email, format })).body);
    expect(file, format).toMatch(/Proponujemy segmentację sieci/);
    expect(file, format).toContain('bartek');
    expect(file, format).not.toContain('@firma.example');
  }
  const { body: erased } = await anna.post('/person/erase', { email, confirmation: email });
  expect(erased.copiesIn.sort()).toEqual(['confirmation', 'reply', 'staff', 'webhook']);
  expect(await app.database.messages.countDocuments()).toBe(0);
});
