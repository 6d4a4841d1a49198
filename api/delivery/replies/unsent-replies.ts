import type { Filter } from 'mongodb';
import { LATE_MAIL_MINUTES } from '#contract/alarms';
import { type MessageSummary, COUNT_CAP } from '#contract/panel-messages';
import type { StoredEnquiry } from '#contract/stored-enquiry';
import { fromNow, MINUTE } from '#platform/time';
import type { DeliveryDatabase } from '../collections';
import { dueNow } from '../retry';

const DELIVERY = 'replies.$.delivery';

const UNSENT = { 'delivery.state': { $in: ['failed', 'pending'] } };
const NOT_IN_FLIGHT = { 'delivery.leaseId': { $exists: false } };

/** False if the reply was sent or skipped, is being sent this moment, or its message is spam. */
export async function retryReply(
  { outbox }: DeliveryDatabase,
  messageId: string,
  id: string,
): Promise<boolean> {
  const reply = { id, ...UNSENT, ...NOT_IN_FLIGHT };
  const { matchedCount } = await outbox.updateOne(
    { _id: messageId, status: { $ne: 'spam' }, replies: { $elemMatch: reply } },
    dueNow(DELIVERY),
  );
  return matchedCount > 0;
}

/** False if the reply was sent, or is being sent this moment, which cannot be recalled. */
export async function cancelReply(
  { outbox }: DeliveryDatabase,
  messageId: string,
  id: string,
): Promise<boolean> {
  const abandoned = { 'delivery.dueAt': { $lt: new Date() } };
  const reply = { id, 'delivery.state': { $ne: 'sent' }, $or: [NOT_IN_FLIGHT, abandoned] };
  const cancelled: object = {
    $set: { [`${DELIVERY}.state`]: 'skipped', [`${DELIVERY}.skipReason`]: 'cancelled' },
    $unset: { [`${DELIVERY}.dueAt`]: true, [`${DELIVERY}.pausedAt`]: true },
  };
  const { matchedCount } = await outbox.updateOne(
    { _id: messageId, replies: { $elemMatch: reply } },
    cancelled,
  );
  return matchedCount > 0;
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
