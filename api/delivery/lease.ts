import type { Filter } from 'mongodb';
import type { Delivery, StoredEnquiry } from '#contract/stored-enquiry';
import { newId } from '#platform/new-id';
import { fromNow, SECOND } from '#platform/time';
import type { DeliveryDatabase } from './collections';
import { afterAttempt, type Outcome } from './outcome';

/** How long a dead process keeps a delivery from the others. A live one renews its lease. */
export const LEASE_MS = 20 * SECOND;

export interface Lease {
  message: StoredEnquiry;
  renew(): Promise<void>;
  /** Does nothing if the message was erased, or the lease has passed to another worker. */
  settle(outcome: Outcome): Promise<Delivery>;
}

/** Takes the delivery that has been due longest, if there is one and nothing matches `waitFor`. */
export async function leaseNext(
  { outbox }: DeliveryDatabase,
  channel: string,
  waitFor?: Filter<StoredEnquiry>,
): Promise<Lease | undefined> {
  if (waitFor && (await outbox.findOne(waitFor, { projection: { _id: 1 } }))) return undefined;
  const path = `deliveries.${channel}`;
  const leaseId = newId();
  const message = await outbox.findOneAndUpdate(
    // A message that matches `waitFor` may have arrived since the check.
    { [`${path}.dueAt`]: { $lte: new Date() }, ...(waitFor && { $nor: [waitFor] }) },
    {
      $set: {
        [`${path}.dueAt`]: fromNow(LEASE_MS),
        [`${path}.leaseId`]: leaseId,
        [`${path}.leasedAt`]: new Date(),
      },
      $inc: { [`${path}.attempts`]: 1 },
    },
    { sort: { [`${path}.dueAt`]: 1 }, returnDocument: 'after' },
  );
  const delivery = message?.deliveries[channel];
  if (!message || !delivery) return undefined;

  const held = { _id: message._id, [`${path}.leaseId`]: leaseId };
  const stillPending = { ...held, [`${path}.state`]: 'pending' };
  return {
    message,
    async renew() {
      await outbox.updateOne(stillPending, { $set: { [`${path}.dueAt`]: fromNow(LEASE_MS) } });
    },
    async settle(outcome) {
      const next = afterAttempt(delivery, outcome, new Date());
      // If staff marked it as spam meanwhile, an arrival is still recorded but nothing is retried.
      const filter = next.state === 'sent' ? held : stillPending;
      const { matchedCount } = await outbox.updateOne(filter, { $set: { [path]: next } });
      if (matchedCount === 0) await outbox.updateOne(held, { $unset: { [`${path}.leaseId`]: 1 } });
      return next;
    },
  };
}
