import type { Document, Filter } from 'mongodb';
import type { Delivery, StoredEnquiry } from '#contract/stored-enquiry';
import { takeLease, type Lease } from '#platform/db/lease';
import type { DeliveryDatabase } from './collections';
import { afterAttempt, type Outcome } from './outcome';

export interface DeliveryLease extends Lease<StoredEnquiry> {
  /** Does nothing if the message was erased, or the lease has passed to another worker. */
  settle(outcome: Outcome): Promise<Delivery>;
}

/** Writes the delivery at `path` as an attempt has left it, together with any other `changes`. */
export async function recordAttempt(
  { outbox }: DeliveryDatabase,
  { held, active }: Lease<StoredEnquiry>,
  path: string,
  next: Delivery,
  changes: { $set?: Document; $min?: Document } = {},
): Promise<Delivery> {
  // If staff marked it as spam meanwhile, an arrival is still recorded but nothing is retried.
  const { matchedCount } = await outbox.updateOne(next.state === 'sent' ? held : active, {
    ...changes,
    $set: { ...changes.$set, [path]: next },
  });
  if (matchedCount === 0) await outbox.updateOne(held, { $unset: { [`${path}.leaseId`]: 1 } });
  return next;
}

/** Takes the delivery that has been due longest, if there is one and nothing matches `waitFor`. */
export async function leaseNext(
  database: DeliveryDatabase,
  channel: string,
  waitFor?: Filter<StoredEnquiry>,
): Promise<DeliveryLease | undefined> {
  const { outbox } = database;
  if (waitFor && (await outbox.findOne(waitFor, { projection: { _id: 1 } }))) return undefined;
  const path = `deliveries.${channel}`;
  // A message that matches `waitFor` may have arrived since the check.
  const lease = await takeLease(outbox, waitFor ? { $nor: [waitFor] } : {}, {
    prefix: `${path}.`,
    sort: { [`${path}.dueAt`]: 1 },
  });
  const delivery = lease?.document.deliveries[channel];
  if (!delivery) return undefined;
  return {
    ...lease,
    settle: (outcome) => recordAttempt(database, lease, path, afterAttempt(delivery, outcome)),
  };
}
