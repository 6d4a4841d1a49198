import { CONFIRMATION_CAP_HOURS } from '../contract/retention';
import type { Database } from '../db/database';
import { isDuplicateKey } from '../db/errors';
import { emailKey } from '../messages/email-key';
import { fromNow, HOUR } from '../support/time';

export const CONFIRMATIONS_PER_MAILBOX = 3;

/** Plus-tags, and dots at Gmail, would give one victim any number of addresses. */
export function mailboxHash(database: Database, address: string): string {
  const [local = '', domain = ''] = emailKey(address).split('@');
  const name = local.replace(/\+.*/, '');
  const mailbox = /^(gmail|googlemail)\.com$/.test(domain)
    ? `${name.replaceAll('.', '')}@gmail.com`
    : `${name}@${domain}`;
  return database.keyedHash(`confirmation ${mailbox}`);
}

/** Whether this message may be confirmed. Asking again for the same message costs nothing more. */
export async function claimConfirmation(
  database: Database,
  message: { _id: string; email: string },
): Promise<boolean> {
  const filter = {
    _id: mailboxHash(database, message.email),
    $or: [
      { messageIds: message._id },
      { [`messageIds.${CONFIRMATIONS_PER_MAILBOX - 1}`]: { $exists: false } },
    ],
  };
  const claim = {
    $addToSet: { messageIds: message._id },
    $setOnInsert: { expiresAt: fromNow(CONFIRMATION_CAP_HOURS * HOUR) },
  };
  try {
    await database.confirmationCaps.updateOne(filter, claim, { upsert: true });
    return true;
  } catch (error) {
    if (!isDuplicateKey(error)) throw error;
    // Either the cap is reached, or another worker created the record first.
    return (await database.confirmationCaps.updateOne(filter, claim)).matchedCount > 0;
  }
}
