import type { Delivery, StoredEnquiry } from '../contract/stored-enquiry';
import { CHANNELS } from './channel-list';
import { pendingDelivery } from './outcome';

// What was waiting when a backup was made may have been sent, or cancelled, since.

function restoredDelivery(channel: string, delivery: Delivery | undefined): Delivery | undefined {
  if (delivery?.state !== 'pending') return delivery;
  const { attempts, queuedAt, deferred } = delivery;
  return CHANNELS.some(({ name, writesToSender }) => name === channel && writesToSender)
    ? { state: 'skipped', skipReason: 'restored', attempts, queuedAt }
    : { ...pendingDelivery(new Date()), attempts, deferred };
}

/** A failed reply is flagged in the panel, where its author decides whether to send it. */
function restoredReply(delivery: Delivery): Delivery {
  const { state, attempts, queuedAt } = delivery;
  return state === 'pending'
    ? { state: 'failed', lastError: 'RESTORED', attempts, queuedAt }
    : delivery;
}

/** Nothing goes to a visitor. Staff rather hear of an enquiry twice than not at all. */
export function deliveriesAfterRestore({
  deliveries,
  replies,
}: StoredEnquiry): Pick<StoredEnquiry, 'deliveries' | 'replies'> {
  return {
    deliveries: Object.fromEntries(
      Object.entries(deliveries).map(([name, delivery]) => [
        name,
        restoredDelivery(name, delivery),
      ]),
    ),
    replies: replies?.map((reply) => ({ ...reply, delivery: restoredReply(reply.delivery) })),
  };
}
