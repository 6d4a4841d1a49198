import type { Delivery, StoredEnquiry } from '#contract/stored-enquiry';
import { CHANNELS } from './channel-list';
import { pendingDelivery } from './outcome';

// What was waiting when a backup was made may have been sent, or cancelled, since.

const isWaiting = ({ state, pausedAt }: Delivery): boolean =>
  state === 'pending' || pausedAt !== undefined;

function restoredDelivery(channel: string, delivery: Delivery | undefined): Delivery | undefined {
  if (!delivery || !isWaiting(delivery)) return delivery;
  const { attempts, queuedAt, deferred, pausedAt } = delivery;
  if (CHANNELS.some(({ name, writesToSender }) => name === channel && writesToSender)) {
    return { state: 'skipped', skipReason: 'restored', attempts, queuedAt };
  }
  return pausedAt ? delivery : { ...pendingDelivery(new Date()), attempts, deferred };
}

/** A failed reply is flagged in the panel, where its author decides whether to send it. */
function restoredReply(delivery: Delivery): Delivery {
  const { attempts, queuedAt } = delivery;
  return isWaiting(delivery)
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
