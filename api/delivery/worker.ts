import { setTimeout as sleep } from 'node:timers/promises';
import type { Delivery } from '../contract/stored-enquiry';
import { isOutage } from '../platform/db/errors';
import type { Platform } from '../platform/platform';
import { repeat, type Repeating } from '../platform/repeat';
import { PARALLEL_SENDS } from '../platform/sending';
import { SECOND } from '../platform/time';
import type { Channel, Courier } from './channel';
import type { DeliveryCollections } from './collections';
import { LEASE_MS, leaseNext, type Lease } from './lease';
import type { Outcome } from './outcome';

const POLL_MS = 2 * SECOND;

/** Works through one channel's deliveries. Each has its own, so a slow one holds up no other. */
export function startWorker(
  { database, log }: Platform<DeliveryCollections>,
  { name: channel, waitsFor }: Channel,
  courier: Courier,
): Repeating {
  const inFlight = new Set<Promise<void>>();
  let stopping = false;

  /** Outlasts an outage: an arrival that goes unrecorded would be sent again. */
  async function settle(lease: Lease, outcome: Outcome): Promise<Delivery> {
    for (;;) {
      try {
        return await lease.settle(outcome);
      } catch (error) {
        if (stopping || !isOutage(error)) throw error;
        await sleep(SECOND / 2);
      }
    }
  }

  async function deliver(lease: Lease): Promise<void> {
    const about = { messageId: lease.message._id, channel };
    const renewal = setInterval(() => void lease.renew().catch(() => undefined), LEASE_MS / 4);
    try {
      const outcome = await courier.send(lease.message).catch((err: unknown): Outcome => {
        log.error({ ...about, err }, 'delivery broke');
        return { result: 'retry', error: 'internal' };
      });
      const { state, attempts, lastError } = await settle(lease, outcome);
      const level = state === 'failed' ? 'error' : lastError ? 'warn' : 'info';
      log[level]({ ...about, state, attempts, lastError }, 'delivery');
    } catch (err) {
      log.warn({ ...about, err }, 'delivery not recorded');
    } finally {
      clearInterval(renewal);
    }
  }

  const loop = repeat(async () => {
    try {
      await database.ready();
      while (!stopping && inFlight.size < PARALLEL_SENDS) {
        const lease = await leaseNext(database, channel, waitsFor?.());
        if (!lease) break;
        const sending = deliver(lease).finally(() => {
          inFlight.delete(sending);
          loop.wake();
        });
        inFlight.add(sending);
      }
    } catch (err) {
      // The upkeep task reports an outage, once for all workers.
      if (!isOutage(err)) log.error({ channel, err }, 'leasing failed');
    }
    return POLL_MS;
  });

  return {
    wake: loop.wake,
    async stop() {
      stopping = true;
      await loop.stop();
      await Promise.all(inFlight);
      courier.close?.();
    },
  };
}
