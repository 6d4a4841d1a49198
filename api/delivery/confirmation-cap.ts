import type { SkipReason } from '../contract/panel-messages';
import { CONFIRMATION_CAP_HOURS } from '../contract/retention';
import type { Database } from '../db/database';
import { isDuplicateKey } from '../db/errors';
import { emailKey } from '../messages/email-key';
import { fromNow, HOUR } from '../support/time';

export const CONFIRMATIONS_PER_MAILBOX = 3;

interface Cap {
  _id: string;
  places: number;
  windowMs: number;
}

/** Plus-tags, and dots at Gmail, would give one victim any number of addresses. */
export function mailboxHash(database: Database, address: string): string {
  const [local = '', domain = ''] = emailKey(address).split('@');
  const name = local.replace(/\+.*/, '');
  const mailbox = /^(gmail|googlemail)\.com$/.test(domain)
    ? `${name.replaceAll('.', '')}@gmail.com`
    : `${name}@${domain}`;
  return database.keyedHash(`confirmation ${mailbox}`);
}

/** False if the cap is full. Asking again for the same message costs nothing more. */
async function takePlace(
  { confirmationCaps }: Database,
  { _id, places, windowMs }: Cap,
  messageId: string,
): Promise<boolean> {
  const filter = {
    _id,
    $or: [{ messageIds: messageId }, { [`messageIds.${places - 1}`]: { $exists: false } }],
  };
  const claim = {
    $addToSet: { messageIds: messageId },
    $setOnInsert: { expiresAt: fromNow(windowMs) },
  };
  try {
    await confirmationCaps.updateOne(filter, claim, { upsert: true });
    return true;
  } catch (error) {
    if (!isDuplicateKey(error)) throw error;
    // Either the cap is reached, or another worker created the record first.
    return (await confirmationCaps.updateOne(filter, claim)).matchedCount > 0;
  }
}

/** Counts this message's confirmation against both caps, or names the one that is full. */
export async function claimConfirmation(
  database: Database,
  message: { _id: string; email: string },
  hourlyLimit: number,
): Promise<SkipReason | undefined> {
  const mailbox: Cap = {
    _id: mailboxHash(database, message.email),
    places: CONFIRMATIONS_PER_MAILBOX,
    windowMs: CONFIRMATION_CAP_HOURS * HOUR,
  };
  const everyone: Cap = { _id: 'everyone', places: hourlyLimit, windowMs: HOUR };
  if (!(await takePlace(database, mailbox, message._id))) return 'recipient_cap';
  if (hourlyLimit === 0 || (await takePlace(database, everyone, message._id))) return undefined;
  await database.confirmationCaps.updateOne(
    { _id: mailbox._id },
    { $pull: { messageIds: message._id } },
  );
  return 'hourly_cap';
}
