import type { Document } from 'mongodb';
import { isHeldBack, type Delivery, type Reply } from '#contract/stored-enquiry';
import { newId } from '#platform/new-id';
import { fromNow } from '#platform/time';
import { failedReplyChannel } from '../channels';
import { LEASE_MS, type Lease } from '../lease';
import { afterAttempt, pendingDelivery } from '../outcome';
import type { DeliveryParts } from '../parts';

export interface ReplyLease extends Lease {
  reply: Reply;
}

const DELIVERY = 'replies.$.delivery';

/** What a reply's fate means for its message. It goes into the write that records that fate. */
function consequences({ state, sentAt }: Delivery): { $set?: Document; $min?: Document } {
  if (sentAt) return { $min: { answeredAt: sentAt }, $set: { changedAt: sentAt } };
  if (state !== 'failed') return {};
  return { $set: { [`deliveries.${failedReplyChannel.name}`]: pendingDelivery(new Date()) } };
}

/** Takes a reply that is due, as `leaseNext` takes a channel's delivery. */
export async function leaseNextReply({
  database,
  reopen,
}: DeliveryParts): Promise<ReplyLease | undefined> {
  const { outbox } = database;
  const leaseId = newId();
  const now = new Date();
  const message = await outbox.findOneAndUpdate(
    {
      replies: { $elemMatch: { 'delivery.dueAt': { $lte: now } } },
      // Only the oldest that waits, or a correction could arrive before what it corrects.
      $expr: { $lte: [{ $first: '$replies.delivery.dueAt' }, now] },
    },
    {
      $set: {
        [`${DELIVERY}.dueAt`]: fromNow(LEASE_MS),
        [`${DELIVERY}.leaseId`]: leaseId,
        [`${DELIVERY}.leasedAt`]: now,
      },
      $inc: { [`${DELIVERY}.attempts`]: 1 },
    },
    { returnDocument: 'after' },
  );
  const reply = message?.replies?.find(({ delivery }) => delivery.leaseId === leaseId);
  if (!message || !reply) return undefined;

  const held = { _id: message._id, 'replies.delivery.leaseId': leaseId };
  const stillPending = {
    _id: message._id,
    replies: { $elemMatch: { 'delivery.leaseId': leaseId, 'delivery.state': 'pending' } },
  };
  return {
    message,
    reply,
    async renew() {
      await outbox.updateOne(stillPending, { $set: { [`${DELIVERY}.dueAt`]: fromNow(LEASE_MS) } });
    },
    async settle(outcome) {
      const next = afterAttempt(reply.delivery, outcome, new Date());
      // First, so that a crash between the two writes cannot leave the failure in a closed enquiry.
      // Reopening closed spam would release it, which only a person may do.
      const failed = next.state === 'failed' && (await outbox.findOne(stillPending));
      if (failed && !isHeldBack(failed)) await reopen(message._id);
      const changes = consequences(next);
      // If staff marked it as spam meanwhile, an arrival is still recorded but nothing is retried.
      const { matchedCount } = await outbox.updateOne(next.state === 'sent' ? held : stillPending, {
        ...changes,
        $set: { ...changes.$set, [DELIVERY]: next },
      });
      if (matchedCount === 0) {
        await outbox.updateOne(held, { $unset: { [`${DELIVERY}.leaseId`]: true } });
      }
      return next;
    },
  };
}
