import type { SkipReason } from '#contract/panel-messages';
import { CONFIRMATION_CAP_HOURS } from '#contract/retention';
import { unlessDuplicate } from '#platform/db/errors';
import { emailKey } from '#platform/email-key';
import { fromNow, HOUR } from '#platform/time';
import type { DeliveryDatabase } from '../collections';

export const CONFIRMATIONS_PER_MAILBOX = 3;
/** Relays count by the day, so a flood that lasts all day gets only this many hours' worth. */
const FULL_HOURS_A_DAY = 4;

interface Cap {
  _id: string;
  places: number;
  windowMs: number;
}

/** Plus-tags, and dots at Gmail, would give one victim any number of addresses. */
function mailboxHash(database: DeliveryDatabase, address: string): string {
  const [local = '', domain = ''] = emailKey(address).split('@');
  const name = local.replace(/\+.*/, '');
  const mailbox = /^(gmail|googlemail)\.com$/.test(domain)
    ? `${name.replaceAll('.', '')}@gmail.com`
    : `${name}@${domain}`;
  return database.keyedHash(`confirmation ${mailbox}`);
}

/** False if the cap is full. Asking again for the same message costs nothing more. */
async function takePlace(
  { confirmationCaps }: DeliveryDatabase,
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
  if (await unlessDuplicate(confirmationCaps.updateOne(filter, claim, { upsert: true })))
    return true;
  // Either the cap is reached, or another worker created the record first.
  return (await confirmationCaps.updateOne(filter, claim)).matchedCount > 0;
}

/** Counts this message's confirmation against the caps, or names the one that is full. */
export async function claimConfirmation(
  database: DeliveryDatabase,
  message: { _id: string; email: string },
  hourlyLimit: number,
): Promise<SkipReason | undefined> {
  const mailbox: Cap = {
    _id: mailboxHash(database, message.email),
    places: CONFIRMATIONS_PER_MAILBOX,
    windowMs: CONFIRMATION_CAP_HOURS * HOUR,
  };
  const hour: Cap = { _id: 'hour', places: hourlyLimit, windowMs: HOUR };
  const day: Cap = { ...mailbox, _id: 'day', places: hourlyLimit * FULL_HOURS_A_DAY };
  const fits = (cap: Cap) => takePlace(database, cap, message._id);
  if (!(await fits(mailbox))) return 'recipient_cap';
  if (hourlyLimit === 0 || ((await fits(hour)) && (await fits(day)))) return undefined;
  await database.confirmationCaps.updateOne(
    { _id: mailbox._id },
    { $pull: { messageIds: message._id } },
  );
  return 'overall_cap';
}

export async function forgetRecipient(database: DeliveryDatabase, address: string): Promise<void> {
  await database.confirmationCaps.deleteOne({ _id: mailboxHash(database, address) });
}
