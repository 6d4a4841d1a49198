import type { MailConfig } from '#platform/config/mail';
import { createMailer } from '#platform/mail/mailer';
import type { Platform } from '#platform/platform';
import { poll, type Poller } from '#platform/poll';
import { SECOND } from '#platform/time';
import type { DeliveryCollections } from './collections';
import { sendDigest } from './digest';
import { queueLateMail } from './late-mail';

const SWEEP_MS = 15 * SECOND;

/** Queues the mail that has come due since a message arrived, and sends the quarantine digest. */
export function startMailSweep(
  { config, database, log }: Platform<DeliveryCollections>,
  mail: MailConfig,
): Poller {
  return poll(log, 'mail sweep', SWEEP_MS, async () => {
    await database.ready();
    await queueLateMail(database);
    const mailer = createMailer(mail);
    const staff = { to: mail.to, publicUrl: config.publicUrl };
    const outcome = await sendDigest(database, mailer, staff).finally(mailer.close);
    if (!outcome) return;
    // The rest of the outcome may list addresses.
    const { result, error } = outcome;
    log[result === 'sent' ? 'info' : 'warn']({ result, error }, 'quarantine digest');
  });
}
