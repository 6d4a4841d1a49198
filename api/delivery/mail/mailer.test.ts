/** @module-tag slow */
import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect as matchers, it } from 'vitest';
import { DAY, fromNow } from '#platform/time';
import { startRig } from '#testing/api/delivery-rig';
import { submit } from '#testing/api/enquiry';
import { STAFF_ADDRESS } from '#testing/api/smtp-receiver';
import { retryDelivery } from '../retry';
import { confirmationMail } from './confirmation-mail';
import { letter } from '#platform/mail/letter';
import { createMailer } from '#platform/mail/mailer';

const SENT = { state: 'sent' };
const SLOW_POLL = { timeout: 45_000 };
const retrying = (code) => ({ state: 'pending', lastError: matchers.stringContaining(code) });

describe.concurrent('when the SMTP server', () => {
  it.for([
    ['hangs', { hang: true }, 'ETIMEDOUT'],
    ['refuses the login', { login: true }, 'EAUTH 535'],
    ['defers the recipient', { recipient: () => 450 }, '450'],
    ['wants a login first', { recipient: () => 530 }, '530'],
    ['denies us relaying', { recipient: () => 554, status: '5.7.1' }, '554'],
    ['refuses our sender', { sender: 553 }, '553'],
    ['defers the text', { data: 451 }, '451'],
  ])('%s, mail waits and the webhook does not', async ([, faults, code], context) => {
    const { expect } = context;
    const impatient = ({ SMTP_URL }) => ({ SMTP_URL: `${SMTP_URL}?greetingTimeout=1500` });
    const { app, smtp } = await startRig(context, impatient);
    Object.assign(smtp.faults, faults);
    const message = await submit(app);
    await expect.poll(message.delivery('webhook')).toMatchObject(SENT);
    await expect.poll(message.delivery('staff'), SLOW_POLL).toMatchObject(retrying(code));

    for (const name of Object.keys(faults)) smtp.faults[name] = undefined;
    await expect
      .poll(message.reload, SLOW_POLL)
      .toMatchObject({ deliveries: { staff: SENT, confirmation: SENT } });
    expect(smtp.mails).toHaveLength(2);
    expect(app.logs()).not.toContain(message.email);
  });

  it.for([
    [{ data: 554, status: '5.2.252' }],
    [{ data: 554, status: '5.2.0' }],
    [{ recipient: () => 550, status: '5.1.8' }],
    [{ recipient: () => 550, status: 'relay not permitted' }],
  ])('refuses our account with %j, both mails are retried', async ([faults], context) => {
    const { app, smtp } = await startRig(context);
    Object.assign(smtp.faults, faults);
    const message = await submit(app);
    await context.expect.poll(message.delivery('staff')).toMatchObject(retrying('55'));
    const mailer = createMailer(app.config.mail);
    context.onTestFinished(mailer.close);
    const confirmation = await mailer.send(confirmationMail(message, app.config));
    context.expect(confirmation).toMatchObject({ result: 'retry' });

    for (const name of Object.keys(faults)) smtp.faults[name] = undefined;
    await context.expect.poll(message.delivery('staff'), SLOW_POLL).toMatchObject(SENT);
    context
      .expect(smtp.about(message._id, 'staff'))
      .toMatchObject([{ text: matchers.stringContaining(message.message) }]);
  });

  it('does not know the staff address, the mail waits for a corrected one', async (context) => {
    const { app, smtp } = await startRig(context);
    Object.assign(smtp.faults, { recipient: () => 550, status: '5.1.1' });
    const message = await submit(app);
    await context.expect.poll(message.delivery('staff')).toMatchObject(retrying('550'));
  });

  it('keeps refusing a quoted phishing mail, staff get a link to it instead', async (context) => {
    const { app, smtp } = await startRig(context);
    smtp.faults.refusedText = 'bank-login.example';
    const message = await submit(app, { message: 'Dostaliśmy to: https://bank-login.example' });
    await context.expect.poll(message.delivery('staff'), SLOW_POLL).toMatchObject(SENT);
    context
      .expect(smtp.about(message._id, 'staff'))
      .toMatchObject([{ text: matchers.stringContaining(`/panel/wiadomosci/${message._id}`) }]);
  });

  it('is slow, it is given up early only while it does not have the text', async (context) => {
    const { app, smtp } = await startRig(context);
    const mailer = createMailer(app.config.mail, 2000);
    context.onTestFinished(mailer.close);
    const send = () =>
      mailer.send({ id: 'slow', to: STAFF_ADDRESS, ...letter('pl', [{ paragraph: 'Test' }]) });
    smtp.faults.hangAtRecipient = true;
    context.expect(await send()).toEqual({ result: 'retry', error: 'ETIMEDOUT' });
    Object.assign(smtp.faults, { hangAtRecipient: false, delayMs: 2500 });
    context.expect(await send()).toMatchObject({ result: 'sent' });
  });

  it('greets and then falls silent, a check gives up and hangs up', async (context) => {
    const sockets = [];
    const relay = createServer(
      (socket) => sockets.push(socket.resume()) && socket.write('220 Hello\r\n'),
    );
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    context.onTestFinished(() => void relay.close());
    const smtpUrl = `smtp://127.0.0.1:${relay.address().port}`;
    const mailer = createMailer({ smtpUrl, from: { address: STAFF_ADDRESS } }, 2000);
    context.expect(await mailer.check()).toBe('ETIMEDOUT');
    await context.expect.poll(() => sockets.map(({ destroyed }) => destroyed)).toEqual([true]);
  });

  it('is down, mail goes out when it is back', async (context) => {
    const { app, smtp } = await startRig(context);
    await smtp.stop();
    const message = await submit(app);
    await context.expect.poll(message.delivery('staff')).toMatchObject(retrying('ECONNREFUSED'));
    await smtp.start();
    await context.expect.poll(message.delivery('staff'), SLOW_POLL).toMatchObject(SENT);
  });

  it.for([
    ['offers no TLS', { tls: false }, 'ETLS'],
    ['shows a certificate that cannot be trusted', { tls: true }, 'CERT'],
  ])(
    '%s where it is required, nothing is sent and it is retried',
    async ([, options, code], context) => {
      const requireTls = ({ SMTP_URL }) => ({ SMTP_URL: `${SMTP_URL}?requireTLS=true` });
      const { app, smtp } = await startRig(context, requireTls, options);
      const message = await submit(app);
      await context.expect.poll(message.delivery('staff')).toMatchObject(retrying(code));
      context.expect(smtp.mails).toEqual([]);
    },
  );

  it('refuses a recipient, that mail stops at once and can be retried by hand', async (context) => {
    const { expect } = context;
    const { app, smtp } = await startRig(context);
    smtp.faults.recipient = (address) => (address === STAFF_ADDRESS ? undefined : 550);
    const message = await submit(app);
    await expect.poll(message.reload).toMatchObject({
      deliveries: {
        staff: SENT,
        confirmation: { state: 'failed', attempts: 1, lastError: 'EENVELOPE 550' },
      },
    });
    expect(app.logs()).not.toContain(message.email);

    smtp.faults.recipient = undefined;
    expect(await retryDelivery(app.database, message._id, 'staff')).toBe(false);
    expect(await retryDelivery(app.database, message._id, 'confirmation')).toBe(true);
    await expect.poll(message.delivery('confirmation')).toMatchObject(SENT);
  });

  it('refuses one of the staff, the others get it once and the refusal is noted', async (context) => {
    const { app, smtp } = await startRig(context, () => ({
      MAIL_TO: `${STAFF_ADDRESS},gone@example.com`,
    }));
    smtp.faults.recipient = (address) => (address.startsWith('gone') ? 550 : undefined);
    const message = await submit(app);
    await context.expect
      .poll(message.delivery('staff'))
      .toMatchObject({ ...SENT, lastError: 'EENVELOPE 550' });
  });

  it('defers one of the staff, the retry goes to that one alone', async (context) => {
    const late = 'late@example.com';
    const { app, smtp } = await startRig(context, () => ({ MAIL_TO: `${STAFF_ADDRESS},${late}` }));
    smtp.faults.recipient = (address) => (address === late ? 452 : undefined);
    const message = await submit(app);
    await context.expect.poll(message.delivery('staff')).toMatchObject(retrying('452'));
    smtp.faults.recipient = undefined;
    await context.expect.poll(message.delivery('staff'), SLOW_POLL).toMatchObject(SENT);
    const recipients = smtp.about(message._id, 'staff').map((mail) => mail.recipients);
    context.expect(recipients).toEqual([[STAFF_ADDRESS], [late]]);
  });

  it('gets the staff mail, its headers are ASCII whatever the address', async (context) => {
    const { app, smtp } = await startRig(context);
    const message = await submit(app, { email: 'żaneta@example.com' });
    await context.expect.poll(message.delivery('staff')).toMatchObject(SENT);
    const [{ headerLines, text }] = smtp.about(message._id, 'staff');
    context.expect(headerLines.map(({ line }) => line).join()).toMatch(/^\p{ASCII}+$/u);
    context.expect(text).toContain('żaneta@example.com');
  });

  it('fails for three days, the mail is given up', async (context) => {
    const { app, smtp } = await startRig(context);
    smtp.faults.data = 451;
    const message = await submit(app);
    const backdate = { $set: { 'deliveries.staff.queuedAt': fromNow(-3 * DAY) } };
    const idle = { _id: message._id, 'deliveries.staff.leaseId': { $exists: false } };
    await context.expect
      .poll(() => app.database.messages.updateOne(idle, backdate))
      .toMatchObject({ matchedCount: 1 });
    await context.expect
      .poll(message.delivery('staff'), SLOW_POLL)
      .toMatchObject({ state: 'failed' });
  });
});
