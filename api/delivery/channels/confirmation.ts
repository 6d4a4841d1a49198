import type { Filter } from 'mongodb';
import type { StoredEnquiry } from '#contract/stored-enquiry';
import { fromNow, HOUR } from '#platform/time';
import { claimConfirmation } from '../mail/confirmation-cap';
import { confirmationMail } from '../mail/confirmation-mail';
import { mailChannel } from './mail-channel';

/** One mail that the relay keeps refusing must not stop confirmations for three days. */
const RIGHT_OF_WAY_MS = HOUR;

/** Messages whose staff mail has reached nobody yet. Confirmations wait while there is one. */
function staffMailWaiting(): Filter<StoredEnquiry> {
  return {
    'deliveries.staff.dueAt': { $exists: true },
    'deliveries.staff.deferred': { $exists: false },
    $or: [
      { 'deliveries.staff.queuedAt': { $gt: fromNow(-RIGHT_OF_WAY_MS) } },
      { 'deliveries.staff.dueAt': { $lte: new Date() } },
    ],
  };
}

export const confirmationChannel = mailChannel(
  {
    name: 'confirmation',
    label: 'Potwierdzenie dla nadawcy',
    copyPlace: 'confirmation mail, in the logs of the mail provider',
    writesToSender: true,
    waitsFor: staffMailWaiting,
  },
  async (message, { config, database, mailer }) => {
    if (message.answeredAt) return { result: 'skipped', reason: 'answered' };
    const fullCap = await claimConfirmation(database, message, config.confirmationHourlyLimit);
    if (fullCap) return { result: 'skipped', reason: fullCap };
    return mailer.send(confirmationMail(message, config));
  },
);
