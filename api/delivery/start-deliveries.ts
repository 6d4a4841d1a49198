import type { Platform } from '../platform/platform';
import type { Repeating } from '../platform/repeat';
import { CHANNELS } from './channel-list';
import type { DeliveryCollections } from './collections';
import { startWorker } from './worker';

/** Starts a worker for each channel that is set up, and the mail sweep. */
export async function startDeliveries(parts: Platform<DeliveryCollections>): Promise<Repeating> {
  const { config, database } = parts;
  const atIntake: Repeating[] = [];
  const later: Repeating[] = [];
  for (const channel of CHANNELS) {
    const courier = await channel.setUp(config)?.(database);
    if (courier)
      (channel.queuedLater ? later : atIntake).push(startWorker(parts, channel, courier));
  }
  if (config.mail) {
    const { startMailSweep } = await import('./mail-sweep');
    later.push(startMailSweep(parts, config.mail));
  }
  return {
    wake: () => atIntake.forEach((worker) => worker.wake()),
    async stop() {
      await Promise.all([...atIntake, ...later].map((work) => work.stop()));
    },
  };
}
