import { DAY, fromNow, HOUR } from '../platform/time';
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
      status: { $in: ['new', 'in_progress'] },
      answeredAt: { $exists: false },
      [path]: { $exists: false },
    },
    { $set: { [path]: pendingDelivery(new Date()) } },
  );
}

/** Queues staff mail for messages taken while no SMTP was set, and the reminders now due. */
export async function queueLateMail(database: DeliveryDatabase): Promise<void> {
  await queueForUnanswered(database, 'staff', 0);
  await queueForUnanswered(database, 'reminder', REMINDER_AFTER_MS);
}
