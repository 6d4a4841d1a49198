import type { Database } from '../platform/db/database';
import type { Channel } from './state';

/**
 * Makes a failed or waiting delivery due now, with three more days of retries.
 * False if it was sent or skipped, is being sent this moment, or the message is spam.
 */
export async function retryDelivery(
  { messages }: Database,
  id: string,
  channel: Channel,
): Promise<boolean> {
  const path = `deliveries.${channel}`;
  const now = new Date();
  const { matchedCount } = await messages.updateOne(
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
