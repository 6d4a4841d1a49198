import type { DeliveryDatabase } from './collections';

/**
 * Makes a failed or waiting delivery due now, with three more days of retries.
 * False if it was sent or skipped, is being sent this moment, or the message is spam.
 */
export async function retryDelivery(
  { outbox }: DeliveryDatabase,
  id: string,
  channel: string,
): Promise<boolean> {
  const path = `deliveries.${channel}`;
  const now = new Date();
  const { matchedCount } = await outbox.updateOne(
    {
      _id: id,
      status: { $ne: 'spam' },
      [`${path}.state`]: { $in: ['failed', 'pending'] },
      [`${path}.leaseId`]: { $exists: false },
    },
    { $set: { [`${path}.state`]: 'pending', [`${path}.queuedAt`]: now, [`${path}.dueAt`]: now } },
  );
  return matchedCount > 0;
}
