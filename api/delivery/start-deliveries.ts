import type { AppParts } from '../platform/platform';
import type { MailConfig } from '../platform/config/config';
import { isOutage } from '../platform/db/errors';
import type { MessageDocument } from '../enquiries/message-document';
import { repeat, type Repeating } from '../platform/repeat';
import { SECOND } from '../platform/time';
import { claimConfirmation } from './mail/confirmation-cap';
import { sendDigest } from './digest';
import { awaitsAnswer, queueLateMail } from './late-mail';
import { confirmationMail } from './mail/confirmation-mail';
import { createMailer, type Mailer } from '../platform/mail/mailer';
import { sendToStaff } from './mail/send-to-staff';
import type { Courier, Outcome } from './outcome';
import { staffMailWaiting } from './staff-first';
import type { Channel } from './state';
import { startWorker } from './worker';

const SWEEP_MS = 15 * SECOND;
const ANSWERED: Outcome = { result: 'skipped', reason: 'answered' };

type Send = (mailer: Mailer, message: MessageDocument) => Promise<Outcome>;

/** Starts a worker for each kind of mail, and the sweep for reminders and the digest. */
export function startMailWork(
  parts: Pick<AppParts, 'config' | 'database' | 'log'>,
  mail: MailConfig,
): { atIntake: Repeating[]; later: Repeating[] } {
  const { config, database, log } = parts;
  const addresses = { to: mail.to, publicUrl: config.publicUrl };

  /** With its own connections, so that a slow recipient of one kind holds up no other. */
  function startMailWorker(channel: Channel, send: Send, waitsFor?: Courier['waitsFor']) {
    const mailer = createMailer(mail);
    const courier: Courier = {
      send: (message) => send(mailer, message),
      waitsFor,
      close: mailer.close,
    };
    return startWorker(parts, channel, courier);
  }

  const notify: Send = (mailer, message) => sendToStaff(mailer, 'staff', message, addresses);
  const remind: Send = async (mailer, message) =>
    awaitsAnswer(message) ? sendToStaff(mailer, 'reminder', message, addresses) : ANSWERED;
  const confirm: Send = async (mailer, message) => {
    if (message.answeredAt) return ANSWERED;
    const fullCap = await claimConfirmation(database, message, config.confirmationHourlyLimit);
    if (fullCap) return { result: 'skipped', reason: fullCap };
    return mailer.send(confirmationMail(message, config));
  };

  const sweep = repeat(async () => {
    const mailer = createMailer(mail);
    try {
      await database.ready();
      await queueLateMail(database);
      const outcome = await sendDigest(database, mailer, addresses);
      // Not the whole outcome, which may list addresses.
      const about = outcome && {
        result: outcome.result,
        error: 'error' in outcome ? outcome.error : undefined,
      };
      if (about) log[about.result === 'sent' ? 'info' : 'warn'](about, 'quarantine digest');
    } catch (err) {
      if (!isOutage(err)) log.error({ err }, 'mail sweep failed');
    } finally {
      mailer.close();
    }
    return SWEEP_MS;
  });

  return {
    atIntake: [
      startMailWorker('staff', notify),
      startMailWorker('confirmation', confirm, staffMailWaiting),
    ],
    later: [startMailWorker('reminder', remind), sweep],
  };
}
