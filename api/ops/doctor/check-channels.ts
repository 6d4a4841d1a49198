import { intakeChannels } from '../../delivery/channel-list';
import { postEvent, readWebhookConfig } from '../../delivery/channels/webhook';
import type { Config, MailConfig } from '#platform/config/config';
import { letter } from '#platform/mail/letter';
import { createMailer, type Mailer } from '#platform/mail/mailer';
import { newId } from '#platform/new-id';
import { MINUTE } from '#platform/time';
import { findingsOn, type Finding } from './finding';

const onMail = findingsOn('Mail');
const onWebhook = findingsOn('Webhook');

/** The least that Standard Webhooks allows. */
const MIN_SECRET_BYTES = 24;

/** A relay may accept the login and still refuse the sender, a recipient or the quota. */
async function sendTestMail(mailer: Mailer, { to }: MailConfig): Promise<string | undefined> {
  const heading = 'Test poczty';
  const paragraph =
    'To wiadomość testowa wysłana poleceniem „reduta doctor”. Powiadomienia o zapytaniach dotrą tą samą drogą.';
  const outcome = await mailer.send({
    id: `${newId()}.doctor`,
    to,
    subject: heading,
    ...letter('pl', [{ heading }, { paragraph }]),
  });
  return 'error' in outcome ? outcome.error : undefined;
}

export async function checkMail(
  config: Config,
  sendMail: boolean,
  patienceMs = MINUTE,
): Promise<Finding> {
  const { mail } = config;
  if (!mail) {
    const remedy = 'Set SMTP_URL, MAIL_FROM and MAIL_TO.';
    return intakeChannels(config).length > 0
      ? onMail('warn', `not set: no confirmations, reminders or quarantine digests. ${remedy}`)
      : onMail('fail', `not set: messages are stored, but nobody is notified. ${remedy}`);
  }
  const mailer = createMailer(mail, patienceMs, patienceMs);
  const error = await mailer.check();
  const refusal = sendMail && !error && (await sendTestMail(mailer, mail));
  mailer.close();
  const { host } = new URL(mail.smtpUrl);
  const staff = mail.to.map(({ address }) => address).join(', ');
  if (error)
    return onMail('fail', `cannot connect or log in to ${host} (${error}). Check SMTP_URL.`);
  if (refusal === 'ETIMEDOUT') {
    return onMail('fail', `${host} stopped answering during a test mail. It may still arrive.`);
  }
  if (refusal) {
    return onMail(
      'fail',
      `${host} refused a test mail (${refusal}). Check MAIL_FROM, MAIL_TO and the account's quota.`,
    );
  }
  return sendMail
    ? onMail('ok', `${host} took a test mail for ${staff}. See that it arrives.`)
    : onMail('ok', `${host} answers; staff mail goes to ${staff}. To try it, add --send-mail.`);
}

export async function checkWebhook(config: Config): Promise<Finding> {
  const webhook = readWebhookConfig(config);
  if (!webhook) return onWebhook('ok', 'not set (optional)');
  const secretBytes =
    webhook.secret && Buffer.byteLength(webhook.secret.replace('whsec_', ''), 'base64');
  if (secretBytes && secretBytes < MIN_SECRET_BYTES) {
    return onWebhook(
      'fail',
      `WEBHOOK_SECRET has ${secretBytes} byte(s) and needs ${MIN_SECRET_BYTES}. Make one with: echo whsec_$(openssl rand -base64 32)`,
    );
  }
  const { host } = new URL(webhook.url);
  const outcome = await postEvent(webhook, `ping_${newId()}`, {
    type: 'ping',
    timestamp: new Date(),
    text: 'Test połączenia z reduta doctor',
    data: {},
  });
  return outcome.result === 'retry' || outcome.result === 'refused'
    ? onWebhook(
        'fail',
        `${host} did not take a ping (${outcome.error}). Check WEBHOOK_URL, WEBHOOK_FORMAT and WEBHOOK_SECRET.`,
      )
    : onWebhook('ok', `${host} took a ping`);
}
