import { OPEN_STATUSES } from '#contract/panel-messages';
import { EXPIRY_WARNING_DAYS, MESSAGE_MAX_MONTHS } from '#contract/retention';
import { NEWEST_FIRST } from '#platform/db/paging';
import { addMonths, DAY, fromNow, HOUR } from '#platform/time';
import type { DeliveryDatabase } from './collections';
import { pendingDelivery } from './outcome';

const REMINDER_AFTER_MS = 20 * HOUR;
/** Older messages are left alone, so setting up mail does not flood the mailbox. */
const RECENT_MS = 7 * DAY;

async function queueForUnanswered(
  { outbox }: DeliveryDatabase,
  channel: 'staff' | 'reminder',
  minAgeMs: number,
): Promise<void> {
  const path = `deliveries.${channel}`;
  await outbox.updateMany(
    {
      createdAt: { $gt: fromNow(-RECENT_MS), $lte: fromNow(-minAgeMs) },
      status: { $in: OPEN_STATUSES },
      answeredAt: { $exists: false },
      [path]: { $exists: false },
    },
    { $set: { [path]: pendingDelivery(new Date()) } },
  );
}

async function queueExpiryWarnings({ outbox }: DeliveryDatabase): Promise<void> {
  const soon = fromNow(EXPIRY_WARNING_DAYS * DAY);
  await outbox.updateMany(
    {
      // By arrival, because the index of expiries has all spam in this range too.
      createdAt: { $lte: addMonths(soon, -MESSAGE_MAX_MONTHS) },
      expiresAt: { $lte: soon },
      status: { $in: OPEN_STATUSES },
      // One that was skipped while the enquiry was closed is due again.
      'deliveries.expiry.state': { $nin: ['pending', 'sent', 'failed'] },
    },
    { $set: { 'deliveries.expiry': pendingDelivery(new Date()) } },
    { hint: NEWEST_FIRST },
  );
}

/** Queues staff mail for messages taken while no SMTP was set, and the reminders and warnings now due. */
export async function queueLateMail(database: DeliveryDatabase): Promise<void> {
  await queueForUnanswered(database, 'staff', 0);
  await queueForUnanswered(database, 'reminder', REMINDER_AFTER_MS);
  await queueExpiryWarnings(database);
}
