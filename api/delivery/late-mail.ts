import type { Database } from '../platform/db/database';
import type { MessageDocument } from '../enquiries/message-document';
import { DAY, fromNow, HOUR } from '../platform/time';
import { pendingDelivery } from './state';

const REMINDER_AFTER_MS = 20 * HOUR;
/** Older messages are left alone, so setting up mail does not flood the mailbox. */
const RECENT_MS = 7 * DAY;

export function awaitsAnswer({ status, answeredAt }: MessageDocument): boolean {
  return !answeredAt && (status === 'new' || status === 'in_progress');
}

async function queueForUnanswered(
  { messages }: Database,
  channel: 'staff' | 'reminder',
  minAgeMs: number,
): Promise<void> {
  const path = `deliveries.${channel}`;
  await messages.updateMany(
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
export async function queueLateMail(database: Database): Promise<void> {
  await queueForUnanswered(database, 'staff', 0);
  await queueForUnanswered(database, 'reminder', REMINDER_AFTER_MS);
}
