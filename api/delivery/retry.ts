import type { DeliveryDatabase } from './collections';

/** The update that makes the delivery at `path` due now, with three more days of retries. */
export function dueNow(path: string): object {
  const now = new Date();
  return {
    $set: { [`${path}.state`]: 'pending', [`${path}.queuedAt`]: now, [`${path}.dueAt`]: now },
  };
}

/**
 * Makes a failed or waiting delivery due now.
 * False if it was sent or skipped, is being sent this moment, or the message is spam.
 */
export async function retryDelivery(
  { outbox }: DeliveryDatabase,
  id: string,
  channel: string,
): Promise<boolean> {
  const path = `deliveries.${channel}`;
  const { matchedCount } = await outbox.updateOne(
    {
      _id: id,
      status: { $ne: 'spam' },
      [`${path}.state`]: { $in: ['failed', 'pending'] },
      [`${path}.leaseId`]: { $exists: false },
    },
    dueNow(path),
  );
  return matchedCount > 0;
}
