/** @module-tag slow */
import { expect, it } from 'vitest';
import { TRAP_FIELD } from '#contract/contact-fields';
import { setStatus } from '../../enquiries/status';
import { DAY, fromNow, HOUR } from '#platform/time';
import { startRig } from '#testing/api/delivery-rig';
import { submit } from '#testing/api/enquiry';
import { STAFF_ADDRESS } from '#testing/api/smtp-receiver';
import { CONFIRMATIONS_PER_MAILBOX } from '../mail/confirmation-cap';
import { sendDigest } from '../digest';
import { queueLateMail } from '../late-mail';
import { createMailer } from '#platform/mail/mailer';

const SENT = { state: 'sent' };
const change = (app, { _id }, fields) => app.database.messages.updateOne({ _id }, { $set: fields });

it('mails staff from our own address, ready to reply to the visitor', async (context) => {
  const { app, smtp } = await startRig(context);
  const message = await submit(app, { email: 'r&d@żółw.pl', message: 'Linia <b>1</b>\nLinia 2' });
  await expect.poll(message.delivery('staff')).toMatchObject({ ...SENT, attempts: 1 });
  const [mail] = smtp.about(message._id, 'staff');
  expect(mail).toMatchObject({
    recipients: [STAFF_ADDRESS],
    from: { value: [{ address: 'formularz@example.com' }] },
    replyTo: { value: [{ name: 'Żaneta Kowalska', address: 'r&d@żółw.pl' }] },
    subject: 'Nowe zapytanie – Zgodność NIS2 – Żaneta Kowalska',
  });
  expect(mail.text).toContain('Linia <b>1</b>\nLinia 2');
  expect(mail.html).not.toContain('<b>');
  for (const body of [mail.text, mail.html]) {
    expect(body).toContain(`${app.url}/panel/wiadomosci/${message._id}`);
  }
});

it('lets nothing but a plain name into a header, and nothing typed into a confirmation or the log', async (context) => {
  const { app, smtp } = await startRig(context);
  const typed = {
    firstName: 'Ewa\r\nBcc: typed@evil.example',
    lastName: '"typed", <a@b.pl>',
    company: 'typed',
    message: 'typed typed',
  };
  const message = await submit(app, typed, '?lang=en&campaign=typed&page=/typed');
  await expect.poll(() => smtp.mails).toHaveLength(2);
  expect(
    JSON.stringify(smtp.mails.map((mail) => [mail.headerLines, mail.subject, mail.replyTo])),
  ).not.toContain('typed');

  const [confirmation] = smtp.about(message._id, 'confirmation');
  expect(confirmation.recipients).toEqual([message.email]);
  expect(confirmation.text).toMatch(/within 24 hours.*within 48 hours/);
  expect(confirmation.text + confirmation.html + app.logs()).not.toMatch(/typed|Ewa|zaneta/);
});

it.for([
  ['pl,en', /Privacy policy\W+http\S+\/en\/privacy-policy/],
  ['pl', /Privacy policy \(in Polish\)\W+http\S+\/polityka-prywatnosci/],
])(
  'links an English confirmation to the policy of SITE_LANGUAGES=%s',
  async ([SITE_LANGUAGES, link], context) => {
    const { app, smtp } = await startRig(context, () => ({ SITE_LANGUAGES }));
    const message = await submit(app, {}, '?lang=en');
    await expect.poll(() => smtp.about(message._id, 'confirmation')[0]?.text ?? '').toMatch(link);
  },
);

it("sends under the company's name when MAIL_FROM has none", async (context) => {
  const { app, smtp } = await startRig(context, () => ({
    MAIL_FROM: 'formularz@example.com',
    COMPANY_NAME: 'Świt i Syn',
  }));
  const message = await submit(app);
  await expect
    .poll(() => smtp.about(message._id, 'confirmation')[0]?.from.value[0].name)
    .toBe('Świt i Syn');
});

it('caps confirmations for each mailbox, however it is spelt', async (context) => {
  const { app, smtp } = await startRig(context);
  const spellings = [
    'ofiara@gmail.com',
    'OFIARA@gmail.com',
    'ofiara+1@gmail.com',
    'o.fiara@gmail.com',
    'ofiara@googlemail.com',
  ];
  await Promise.all(spellings.map((email) => submit(app, { email })));
  const count = (filter) => () => app.database.messages.countDocuments(filter);
  await expect.poll(count({ 'deliveries.confirmation.state': 'pending' })).toBe(0);
  await expect.poll(count({ 'deliveries.staff.state': 'sent' })).toBe(spellings.length);
  expect(smtp.mails).toHaveLength(spellings.length + CONFIRMATIONS_PER_MAILBOX);
  expect(JSON.stringify(await app.database.confirmationCaps.find().toArray())).not.toContain(
    'ofiara',
  );
});

it('mails recent unhandled messages once SMTP is set', async (context) => {
  const { app, smtp, startAnother } = await startRig(context, () => ({
    SMTP_URL: '',
    WEBHOOK_URL: '',
  }));
  const recent = await submit(app);
  expect(recent.deliveries).toEqual({});
  await change(app, await submit(app), { createdAt: fromNow(-30 * DAY) });
  await change(app, await submit(app), { status: 'done' });
  await submit(app, { [TRAP_FIELD]: 'x' });

  await startAnother();
  await expect.poll(recent.delivery('staff')).toMatchObject(SENT);
  expect(smtp.about(recent._id, 'staff')).toHaveLength(1);
  expect(await app.database.messages.countDocuments({ deliveries: {} })).toBe(3);
});

it('reminds staff once, at 20 hours, of a message not yet answered', async (context) => {
  const { app, smtp, startAnother } = await startRig(context);
  const waiting = await submit(app);
  await change(app, waiting, { createdAt: fromNow(-20 * HOUR), status: 'in_progress' });
  await change(app, await submit(app), { createdAt: fromNow(-19 * HOUR) });
  await change(app, await submit(app), { createdAt: fromNow(-21 * HOUR), answeredAt: new Date() });

  await startAnother();
  await expect.poll(waiting.delivery('reminder')).toMatchObject(SENT);
  await queueLateMail(app.database);
  expect(await app.database.messages.distinct('deliveries.reminder.state')).toEqual(['sent']);
  expect(smtp.mails.filter(({ subject }) => subject.includes('czeka'))).toHaveLength(1);
  expect(smtp.about(waiting._id, 'reminder')).toHaveLength(1);
});

it('holds a quarantined message back until it is released', async (context) => {
  const { app, webhook } = await startRig(context);
  const held = await submit(app, { [TRAP_FIELD]: 'https://autofill.example' });
  expect(held).toMatchObject({ status: 'spam', quarantine: { reasons: ['trap'] } });
  expect([held.deliveries, held.expiresAt - held.createdAt]).toEqual([{}, 30 * DAY]);

  await setStatus(app, held._id, 'new', 'spam');
  await expect.poll(held.reload).toMatchObject({
    status: 'new',
    quarantine: { releasedAt: expect.any(Date) },
    deliveries: { staff: SENT, confirmation: SENT, webhook: SENT },
  });
  expect(webhook.events).toHaveLength(1);
});

it('sends at most one digest an hour, and leaves no message out', async (context) => {
  const { app, smtp } = await startRig(context, () => ({ SMTP_URL: '' }));
  const mail = {
    smtpUrl: smtp.env.SMTP_URL,
    from: { address: 'formularz@example.com' },
    brand: app.config.brand,
  };
  const mailer = createMailer(mail);
  context.onTestFinished(mailer.close);
  const digest = () =>
    sendDigest(app.database, mailer, { to: [{ address: STAFF_ADDRESS }], publicUrl: app.url });
  const letTimePass = () =>
    app.database.meta.updateOne({ _id: 'digest' }, { $set: { lockedUntil: new Date(0) } });

  const first = await submit(app, { [TRAP_FIELD]: 'x' });
  smtp.faults.data = 451;
  expect(await digest()).toMatchObject({ result: 'retry' });
  smtp.faults.data = undefined;
  await letTimePass();
  await Promise.all([digest(), digest(), digest()]);
  const second = await submit(app, { [TRAP_FIELD]: 'x' });
  await digest();
  expect(smtp.mails).toHaveLength(1);

  await letTimePass();
  await digest();
  const listed = smtp.mails.map(({ text }) => [first, second].map(({ _id }) => text.includes(_id)));
  expect(listed).toEqual([
    [true, false],
    [false, true],
  ]);
});

it('sends the digest by itself', async (context) => {
  const { app, smtp, startAnother } = await startRig(context);
  const held = await submit(app, { [TRAP_FIELD]: 'x' });
  await startAnother();
  await expect
    .poll(() => smtp.mails)
    .toMatchObject([{ text: expect.stringContaining(held.email) }]);
});
