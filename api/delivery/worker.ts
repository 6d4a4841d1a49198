import { setTimeout as sleep } from 'node:timers/promises';
import type { Delivery } from '#contract/stored-enquiry';
import { isOutage } from '#platform/db/errors';
import type { Platform } from '#platform/platform';
import { repeat, type Repeating } from '#platform/repeat';
import { PARALLEL_SENDS } from '#platform/sending';
import { SECOND } from '#platform/time';
import type { DeliveryCollections } from './collections';
import { LEASE_MS, type Lease } from './lease';
import type { Outcome } from './outcome';

const POLL_MS = 2 * SECOND;

/** A delivery that this process holds, and the way to send it. */
export interface Job extends Lease {
  send(): Promise<Outcome>;
}

export interface Queue {
  name: string;
  takeNext(): Promise<Job | undefined>;
  close?: () => void;
}

/** Works through one queue. Each has its own worker, so a slow one holds up no other. */
export function startWorker(
  { database, log }: Platform<DeliveryCollections>,
  queue: Queue,
): Repeating {
  const channel = queue.name;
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

  async function deliver(lease: Job): Promise<void> {
    const about = { messageId: lease.message._id, channel };
    const renewal = setInterval(() => void lease.renew().catch(() => undefined), LEASE_MS / 4);
    try {
      const outcome = await lease.send().catch((err: unknown): Outcome => {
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
        const lease = await queue.takeNext();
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
      queue.close?.();
    },
  };
}
