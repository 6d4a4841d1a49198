import type { Filter } from 'mongodb';
import { LATE_MAIL_MINUTES } from '../../contract/alarms';
import { type MessageSummary, COUNT_CAP } from '../../contract/panel-messages';
import type { StoredEnquiry } from '../../contract/stored-enquiry';
import { fromNow, MINUTE } from '../../platform/time';
import type { DeliveryDatabase } from '../collections';
import { dueNow } from '../retry';

const DELIVERY = 'replies.$.delivery';

/** False if the message has no such reply, or it is sent. */
async function changeUnsent(
  { outbox }: DeliveryDatabase,
  messageId: string,
  reply: object,
  update: object,
): Promise<boolean> {
  const unsent = { ...reply, 'delivery.state': { $in: ['failed', 'pending'] } };
  const { matchedCount } = await outbox.updateOne(
    { _id: messageId, replies: { $elemMatch: unsent } },
    update,
  );
  return matchedCount > 0;
}

export function retryReply(
  database: DeliveryDatabase,
  messageId: string,
  id: string,
): Promise<boolean> {
  const notInFlight = { id, 'delivery.leaseId': { $exists: false } };
  return changeUnsent(database, messageId, notInFlight, dueNow(DELIVERY));
}

/** An attempt in flight cannot be recalled, but it is the last. */
export function cancelReply(
  database: DeliveryDatabase,
  messageId: string,
  id: string,
): Promise<boolean> {
  const cancelled = {
    $set: { [`${DELIVERY}.state`]: 'skipped', [`${DELIVERY}.skipReason`]: 'cancelled' },
    $unset: { [`${DELIVERY}.dueAt`]: true },
  };
  return changeUnsent(database, messageId, { id }, cancelled);
}

/**
 * Staff are done with a failure once they cancel it, write another reply or mark an answer by
 * hand. Closing the enquiry is not enough, since the failure may have come a moment before.
 */
export function unsentReply({
  replies = [],
  status,
  answeredAt,
}: Pick<StoredEnquiry, 'replies' | 'status' | 'answeredAt'>): MessageSummary['unsentReply'] {
  const waiting = replies.filter(({ delivery }) => delivery.state === 'pending');
  if (waiting.some(({ delivery }) => delivery.lastError)) return 'retrying';
  if (waiting.length > 0) return 'pending';
  const last = replies.at(-1);
  if (last?.delivery.state !== 'failed' || status === 'spam') return null;
  const isMarkedSince =
    answeredAt && answeredAt > last.createdAt && !replies.some(({ delivery }) => delivery.sentAt);
  return isMarkedSince ? null : 'failed';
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
    { 'replies.delivery.state': 'failed' },
  ],
};

export function countLateReplies({ outbox }: DeliveryDatabase): Promise<number> {
  const late = {
    'delivery.dueAt': { $gt: new Date(0) },
    createdAt: { $lt: fromNow(-LATE_MAIL_MINUTES * MINUTE) },
  };
  return outbox.countDocuments({ replies: { $elemMatch: late } }, { limit: COUNT_CAP });
}
