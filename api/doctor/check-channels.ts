import type { Config } from '../config/config';
import { createMailer } from '../delivery/mail/mailer';
import { postEvent } from '../delivery/webhook';
import { newId } from '../support/new-id';
import { findingsOn, type Finding } from './finding';

const onMail = findingsOn('Mail');
const onWebhook = findingsOn('Webhook');

export async function checkMail({ mail, webhook }: Config): Promise<Finding> {
  if (!mail) {
    const remedy = 'Set SMTP_URL, MAIL_FROM and MAIL_TO.';
    return webhook
      ? onMail('warn', `not set: no confirmations, reminders or quarantine digests. ${remedy}`)
      : onMail('fail', `not set: messages are stored, but nobody is notified. ${remedy}`);
  }
  const mailer = createMailer(mail);
  const error = await mailer.check();
  mailer.close();
  const { host } = new URL(mail.smtpUrl);
  const staff = mail.to.map(({ address }) => address).join(', ');
  return error
    ? onMail('fail', `cannot connect or log in to ${host} (${error}). Check SMTP_URL.`)
    : onMail('ok', `${host} answers; staff mail goes to ${staff}`);
}

export async function checkWebhook({ webhook }: Config): Promise<Finding> {
  if (!webhook) return onWebhook('ok', 'not set (optional)');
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
        `${host} did not take a signed ping (${outcome.error}). Check WEBHOOK_URL and WEBHOOK_SECRET.`,
      )
    : onWebhook('ok', `${host} took a signed ping`);
}
