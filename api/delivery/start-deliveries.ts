import type { Poller } from '#platform/poll';
import type { Channel, Courier } from './channel';
import { CHANNELS } from './channel-list';
import type { DeliveryDatabase } from './collections';
import { leaseNext } from './lease';
import type { DeliveryParts } from './parts';
import { startWorker, type Queue } from './worker';

function channelQueue(database: DeliveryDatabase, channel: Channel, courier: Courier): Queue {
  return {
    name: channel.name,
    async takeNext() {
      const lease = await leaseNext(database, channel.name, channel.waitsFor?.());
      return lease && { ...lease, send: () => courier.send(lease.document) };
    },
    close: () => courier.close?.(),
  };
}

/** Starts a worker for each channel that is set up, one for replies, and the mail sweep. */
export async function startDeliveries(parts: DeliveryParts): Promise<Poller> {
  const { config, database } = parts;
  const atIntake: Poller[] = [];
  const later: Poller[] = [];
  for (const channel of CHANNELS) {
    const courier = await channel.setUp(config)?.(parts);
    if (!courier) continue;
    const worker = startWorker(parts, channelQueue(database, channel, courier));
    (channel.queuedLater ? later : atIntake).push(worker);
  }
  if (config.mail) {
    const { startMailSweep } = await import('./mail-sweep');
    const { replyQueue } = await import('./replies/reply-queue');
    later.push(
      startMailSweep(parts, config.mail),
      startWorker(parts, replyQueue(parts, config.mail)),
    );
  }
  return {
    // The others wait for their next poll, so that a new enquiry costs no look into their queues.
    wake: () => atIntake.forEach((worker) => worker.wake()),
    async stop() {
      await Promise.all([...atIntake, ...later].map((work) => work.stop()));
    },
  };
}
