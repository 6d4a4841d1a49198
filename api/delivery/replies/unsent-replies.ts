import type { Filter } from 'mongodb';
import { LATE_MAIL_MINUTES } from '../../contract/alarms';
import { type MessageSummary, OPEN_STATUSES, COUNT_CAP } from '../../contract/panel-messages';
import type { StoredEnquiry } from '../../contract/stored-enquiry';
import { fromNow, MINUTE } from '../../platform/time';
import type { DeliveryDatabase } from '../collections';
import { dueNow } from '../retry';

/** Changes a reply that is neither sent nor being sent this moment. False if there is none. */
async function changeUnsent(
  { outbox }: DeliveryDatabase,
  messageId: string,
  replyId: string,
  change: (path: string) => object,
): Promise<boolean> {
  const unsent = {
    id: replyId,
    'delivery.state': { $in: ['failed', 'pending'] },
    'delivery.leaseId': { $exists: false },
  };
  const { matchedCount } = await outbox.updateOne(
    { _id: messageId, replies: { $elemMatch: unsent } },
    change('replies.$.delivery'),
  );
  return matchedCount > 0;
}

export function retryReply(
  database: DeliveryDatabase,
  messageId: string,
  replyId: string,
): Promise<boolean> {
  return changeUnsent(database, messageId, replyId, dueNow);
}

export function cancelReply(
  database: DeliveryDatabase,
  messageId: string,
  replyId: string,
): Promise<boolean> {
  return changeUnsent(database, messageId, replyId, (path) => ({
    $set: { [`${path}.state`]: 'skipped', [`${path}.skipReason`]: 'cancelled' },
    $unset: { [`${path}.dueAt`]: true },
  }));
}

/** Staff are done with a failure once they close its enquiry, or write another reply. */
export function unsentReply({
  replies = [],
  status,
}: Pick<StoredEnquiry, 'replies' | 'status'>): MessageSummary['unsentReply'] {
  const waiting = replies.filter(({ delivery }) => delivery.state === 'pending');
  if (waiting.some(({ delivery }) => delivery.lastError)) return 'retrying';
  if (waiting.length > 0) return 'pending';
  return replies.at(-1)?.delivery.state === 'failed' && OPEN_STATUSES.includes(status)
    ? 'failed'
    : null;
}

/** The messages that `unsentReply` may find in trouble. */
export const WITH_TROUBLED_REPLY: Filter<StoredEnquiry> = {
  $or: [
    {
      replies: {
        $elemMatch: {
          'delivery.dueAt': { $gt: new Date(0) },
          'delivery.lastError': { $exists: true },
        },
      },
    },
    { 'replies.delivery.state': 'failed', status: { $in: OPEN_STATUSES } },
  ],
};

export function countLateReplies({ outbox }: DeliveryDatabase): Promise<number> {
  const late = {
    'delivery.dueAt': { $gt: new Date(0) },
    createdAt: { $lt: fromNow(-LATE_MAIL_MINUTES * MINUTE) },
  };
  return outbox.countDocuments({ replies: { $elemMatch: late } }, { limit: COUNT_CAP });
}
