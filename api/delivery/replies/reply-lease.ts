import type { Document } from 'mongodb';
import type { Delivery, Reply } from '../../contract/stored-enquiry';
import { newId } from '../../platform/new-id';
import { fromNow } from '../../platform/time';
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
  const message = await outbox.findOneAndUpdate(
    { replies: { $elemMatch: { 'delivery.dueAt': { $lte: new Date() } } } },
    {
      $set: {
        [`${DELIVERY}.dueAt`]: fromNow(LEASE_MS),
        [`${DELIVERY}.leaseId`]: leaseId,
        [`${DELIVERY}.leasedAt`]: new Date(),
      },
      $inc: { [`${DELIVERY}.attempts`]: 1 },
    },
    { returnDocument: 'after' },
  );
  const reply = message?.replies?.find(({ delivery }) => delivery.leaseId === leaseId);
  if (!message || !reply) return undefined;

  const held = { _id: message._id, 'replies.delivery.leaseId': leaseId };
  return {
    message,
    reply,
    async renew() {
      await outbox.updateOne(held, { $set: { [`${DELIVERY}.dueAt`]: fromNow(LEASE_MS) } });
    },
    async settle(outcome) {
      const next = afterAttempt(reply.delivery, outcome, new Date());
      // First, so that a crash between the two writes cannot leave the failure in a closed enquiry.
      if (next.state === 'failed') await reopen(message._id);
      const changes = consequences(next);
      await outbox.updateOne(held, { ...changes, $set: { ...changes.$set, [DELIVERY]: next } });
      return next;
    },
  };
}
