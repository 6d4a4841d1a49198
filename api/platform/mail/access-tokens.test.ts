/** @module-tag slow */
import { expect, it, onTestFinished, vi } from 'vitest';
import { submit } from '#testing/api/enquiry';
import { startOauthMail } from '#testing/api/oauth-mail';
import { startStaffApp } from '#testing/api/staff-app';
import { parseConfig } from '../../app/config';
import { mailLoginAlarms } from '../../delivery/alarms';
import { DAY, fromNow, MINUTE } from '../time';
import { letter } from './letter';
import { createMailer } from './mailer';

/** Each mail goes over a new connection, so each logs in. */
function senderWith(env) {
  const { mail } = parseConfig(env);
  return () => {
    const mailer = createMailer(mail);
    const text = letter('pl', [{ paragraph: 'Tekst' }]);
    return mailer.send({ id: 'a', to: mail.to, subject: 'Temat', ...text }).finally(mailer.close);
  };
}
const SENT = { result: 'sent' };

it('shares one token among connections, and renews it before it expires', async () => {
  const { env, requests, state } = await startOauthMail();
  const send = senderWith(env);
  expect(await Promise.all([send(), send(), send()])).toEqual([SENT, SENT, SENT]);
  expect(requests).toMatchObject([
    { grant_type: 'client_credentials', scope: 'https://outlook.office365.com/.default' },
  ]);

  vi.useFakeTimers({ toFake: ['Date'], now: fromNow(40 * MINUTE) });
  onTestFinished(() => void vi.useRealTimers());
  expect([await send(), requests.length]).toEqual([SENT, 1]);
  vi.setSystemTime(fromNow(10 * MINUTE));
  expect([await send(), requests.length]).toEqual([SENT, 2]);

  state.isDown = true;
  vi.setSystemTime(fromNow(50 * MINUTE));
  expect([await send(), requests.length]).toEqual([SENT, 3]);
});

it('drops a token that the mail server refuses', async () => {
  const { env, revokeTokens } = await startOauthMail();
  const send = senderWith(env);
  await send();
  revokeTokens();
  expect([await send(), await send()]).toEqual([{ result: 'retry', error: 'EAUTH 535' }, SENT]);
});

it('tells an outage of the token server from a wrong secret', async () => {
  const { env, state } = await startOauthMail();
  const wrong = senderWith({ ...env, SMTP_OAUTH_CLIENT_SECRET: 'inny' });
  expect(await wrong()).toEqual({ result: 'retry', error: 'EAUTH_CLIENT_REFUSED' });
  state.isDown = true;
  expect(await senderWith(env)()).toEqual({ result: 'retry', error: 'EAUTH_NO_TOKEN' });
  // Neither an alarm, nor the end of one from before a restart.
  expect(await mailLoginAlarms(parseConfig(env))).toBeUndefined();
});

it('names an expired secret, and keeps mail for as long as it takes', async () => {
  const { env, state, smtp } = await startOauthMail();
  state.isExpired = true;
  const app = await startStaffApp(env);
  onTestFinished(() => app.stop());
  const alarms = async () => (await app.anna.get('/alarms')).body.alarms;
  expect(await alarms()).toEqual([{ kind: 'expired_mail_secret' }]);

  const message = await submit(app);
  const delivery = message.delivery('staff');
  const set = (field, value) =>
    app.database.messages.updateOne(
      { 'deliveries.staff.leaseId': { $exists: false } },
      { $set: { [`deliveries.staff.${field}`]: value } },
    );
  await expect.poll(async () => (await set('queuedAt', fromNow(-9 * DAY))).matchedCount).toBe(1);
  const { attempts } = await delivery();
  await expect
    .poll(delivery)
    .toSatisfy((now) => now.attempts > attempts && now.lastError && !now.leaseId);
  expect(await delivery()).toMatchObject({ state: 'pending', lastError: 'EAUTH_SECRET_EXPIRED' });

  // One other failure, as the backlog drains, must not end it either.
  Object.assign(state, { isExpired: false, isDown: true });
  await set('dueAt', new Date());
  await expect.poll(delivery).toMatchObject({ lastError: 'EAUTH_NO_TOKEN' });
  expect((await delivery()).state).toBe('pending');
  state.isDown = false;
  await set('dueAt', new Date());
  await expect.poll(delivery).toMatchObject({ state: 'sent' });
  expect([smtp.about(message._id, 'staff').length, await alarms()]).toEqual([1, []]);
  expect(app.logs()).not.toContain(env.SMTP_OAUTH_CLIENT_SECRET);
});

it.each([
  [{ SMTP_OAUTH_CLIENT_SECRET: '' }, /SMTP_OAUTH_CLIENT_SECRET: expected a value/],
  [{ SMTP_URL: '' }, /SMTP_URL: expected a value/],
  [{ SMTP_URL: 'smtp://127.0.0.1' }, /SMTP_URL: expected the mailbox/],
  [{ SMTP_OAUTH_TOKEN_URL: 'http://login.example/token' }, /TOKEN_URL: expected an https/],
])('does not start with %j', async (changes, error) => {
  const { env } = await startOauthMail();
  expect(() => parseConfig({ ...env, ...changes })).toThrow(error);
});
