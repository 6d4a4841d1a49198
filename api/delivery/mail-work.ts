import type { AppParts } from '../app-parts';
import type { MailConfig } from '../config/config';
import { isOutage } from '../db/errors';
import type { MessageDocument } from '../db/message-document';
import { repeat, type Repeating } from '../support/repeat';
import { SECOND } from '../support/time';
import { claimConfirmation } from './confirmation-cap';
import { sendDigest } from './digest';
import { awaitsAnswer, queueLateMail } from './late-mail';
import { confirmationMail } from './mail/confirmation-mail';
import { createMailer, type Mail } from './mail/mailer';
import { staffMail } from './mail/staff-mail';
import type { Channel, SkipReason } from './state';
import { startWorker } from './worker';

const SWEEP_MS = 15 * SECOND;

type Compose = (message: MessageDocument) => Mail | SkipReason | Promise<Mail | SkipReason>;

/** Starts a worker for each kind of mail, and the sweep for reminders and the digest. */
export function startMailWork(
  parts: Pick<AppParts, 'config' | 'database' | 'log'>,
  mail: MailConfig,
): { atIntake: Repeating[]; later: Repeating[] } {
  const { config, database, log } = parts;
  const addresses = { to: mail.to, publicUrl: config.publicUrl };

  /** With its own connections, so that a slow recipient of one kind holds up no other. */
  function startMailWorker(channel: Channel, compose: Compose): Repeating {
    const mailer = createMailer(mail);
    return startWorker(parts, channel, {
      async send(message) {
        const composed = await compose(message);
        if (typeof composed === 'string') return { result: 'skipped', reason: composed };
        return mailer.send(composed, message.deliveries[channel]?.deferred);
      },
      close: mailer.close,
    });
  }

  const staff = startMailWorker('staff', (message) => staffMail('staff', message, addresses));
  const confirmation = startMailWorker('confirmation', async (message) => {
    if (message.answeredAt) return 'answered';
    const allowed = await claimConfirmation(database, message);
    return allowed ? confirmationMail(message, config) : 'recipient_cap';
  });
  const reminder = startMailWorker('reminder', (message) =>
    awaitsAnswer(message) ? staffMail('reminder', message, addresses) : 'answered',
  );

  const sweep = repeat(async () => {
    const mailer = createMailer(mail);
    try {
      await database.ready();
      await queueLateMail(database);
      const outcome = await sendDigest(database, mailer, addresses);
      if (outcome) log[outcome.result === 'sent' ? 'info' : 'warn'](outcome, 'quarantine digest');
    } catch (err) {
      if (!isOutage(err)) log.error({ err }, 'mail sweep failed');
    } finally {
      mailer.close();
    }
    return SWEEP_MS;
  });

  return { atIntake: [staff, confirmation], later: [reminder, sweep] };
}
