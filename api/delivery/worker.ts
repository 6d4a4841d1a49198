import { setTimeout as sleep } from 'node:timers/promises';
import type { Delivery } from '#contract/stored-enquiry';
import { isOutage } from '#platform/db/errors';
import type { Platform } from '#platform/platform';
import { poll, type Poller } from '#platform/poll';
import { PARALLEL_SENDS } from '#platform/sending';
import { SECOND } from '#platform/time';
import type { DeliveryCollections } from './collections';
import type { DeliveryLease } from './lease';
import type { Outcome } from './outcome';

const POLL_MS = 2 * SECOND;

/** A delivery that this process holds, and the way to send it. */
export interface Job extends DeliveryLease {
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
): Poller {
  const channel = queue.name;
  const inFlight = new Set<Promise<void>>();

  /** Outlasts an outage: an arrival that goes unrecorded would be sent again. */
  async function settle(job: Job, outcome: Outcome, stopped: AbortSignal): Promise<Delivery> {
    for (;;) {
      try {
        return await job.settle(outcome);
      } catch (error) {
        if (stopped.aborted || !isOutage(error)) throw error;
        await sleep(SECOND / 2);
      }
    }
  }

  async function deliver(job: Job, stopped: AbortSignal): Promise<void> {
    const about = { messageId: job.document._id, channel };
    try {
      const outcome = await job.send().catch((err: unknown): Outcome => {
        log.error({ ...about, err }, 'delivery broke');
        return { result: 'retry', error: 'internal' };
      });
      const { state, attempts, lastError } = await settle(job, outcome, stopped);
      const level = state === 'failed' ? 'error' : lastError ? 'warn' : 'info';
      log[level]({ ...about, state, attempts, lastError }, 'delivery');
    } catch (err) {
      log.warn({ ...about, err }, 'delivery not recorded');
    }
  }

  const loop = poll(log, `${channel} worker`, POLL_MS, async (stopped) => {
    await database.ready();
    while (!stopped.aborted && inFlight.size < PARALLEL_SENDS) {
      const job = await queue.takeNext();
      if (!job) break;
      const sending = job
        .keep(() => deliver(job, stopped))
        .finally(() => {
          inFlight.delete(sending);
          loop.wake();
        });
      inFlight.add(sending);
    }
  });

  return {
    wake: loop.wake,
    async stop() {
      await loop.stop();
      await Promise.all(inFlight);
      queue.close?.();
    },
  };
}
