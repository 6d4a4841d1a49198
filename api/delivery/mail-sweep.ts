import type { MailConfig } from '#platform/config/config';
import { isOutage } from '#platform/db/errors';
import { createMailer } from '#platform/mail/mailer';
import type { Platform } from '#platform/platform';
import { repeat, type Repeating } from '#platform/repeat';
import { SECOND } from '#platform/time';
import type { DeliveryCollections } from './collections';
import { sendDigest } from './digest';
import { queueLateMail } from './late-mail';

const SWEEP_MS = 15 * SECOND;

/** Queues the mail that has come due since a message arrived, and sends the quarantine digest. */
export function startMailSweep(
  { config, database, log }: Platform<DeliveryCollections>,
  mail: MailConfig,
): Repeating {
  return repeat(async () => {
    const mailer = createMailer(mail);
    try {
      await database.ready();
      await queueLateMail(database);
      const outcome = await sendDigest(database, mailer, {
        to: mail.to,
        publicUrl: config.publicUrl,
      });
      if (outcome) {
        // The rest of the outcome may list addresses.
        const { result, error } = outcome;
        log[result === 'sent' ? 'info' : 'warn']({ result, error }, 'quarantine digest');
      }
    } catch (err) {
      if (!isOutage(err)) log.error({ err }, 'mail sweep failed');
    } finally {
      mailer.close();
    }
    return SWEEP_MS;
  });
}
