import { describeAlarm } from '../../alarms/alarms';
import { TOKEN_FAULTS } from '#contract/alarms';
import { intakeChannels } from '../../delivery/channel-list';
import type { Config } from '#platform/config/config';
import type { MailConfig } from '#platform/config/mail';
import { letter } from '#platform/mail/letter';
import type { Mailer } from '#platform/mail/mailer';
import { newId } from '#platform/new-id';
import { MINUTE } from '#platform/time';
import { findingsOn, type Finding } from './finding';

const onMail = findingsOn('Mail');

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

function explainLogin(error: string, { smtpUrl, tokens }: MailConfig): string {
  const { host } = new URL(smtpUrl);
  if (error === TOKEN_FAULTS.expired) return describeAlarm({ kind: 'expired_mail_secret' });
  if (error === TOKEN_FAULTS.refused) return describeAlarm({ kind: 'refused_mail_client' });
  if (error === TOKEN_FAULTS.unreachable) return 'no token came from SMTP_OAUTH_TOKEN_URL';
  const failure = `cannot connect or log in to ${host} (${error}).`;
  if (!error.startsWith('EAUTH')) {
    return `${failure} Check SMTP_URL, and that your host does not block that port.`;
  }
  if (tokens) {
    return `${failure} It refused the token. Check the permission SMTP.SendAsApp, the service principal in Exchange, and that the mailbox allows SMTP.`;
  }
  return host.includes('office365.com')
    ? `${failure} Microsoft 365 wants OAuth in place of a password: run npx reduta setup`
    : `${failure} Check SMTP_URL.`;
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
      ? onMail('fail', `not set: no confirmations, reminders or quarantine digests. ${remedy}`)
      : onMail('fail', `not set: messages are stored, but nobody is notified. ${remedy}`);
  }
  // Loaded here, so that a server without mail does not wait for the library.
  const { createMailer } = await import('#platform/mail/mailer');
  const mailer = createMailer(mail, patienceMs, patienceMs);
  const error = await mailer.check();
  const refusal = sendMail && !error && (await sendTestMail(mailer, mail));
  mailer.close();
  const { host } = new URL(mail.smtpUrl);
  const staff = mail.to.map(({ address }) => address).join(', ');
  if (error) return onMail('fail', explainLogin(error, mail));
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
    : onMail(
        'ok',
        `${host} answers; staff mail goes to ${staff}. doctor --send-mail sends a real one.`,
      );
}
