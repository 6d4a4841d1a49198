import { startWatchdogs } from '../../alarms/watchdog';
import type { AppParts } from '../../platform/platform';
import { startWorker } from '../../delivery/worker';
import { applyHandledDays } from '../../enquiries/retention';
import { OperatorError } from '../../platform/operator-error';
import { repeat, type Repeating } from '../../platform/repeat';
import { SECOND, withDeadline } from '../../platform/time';

type Parts = Pick<AppParts, 'config' | 'database' | 'log'>;

const CHECK_MS = 5 * SECOND;
/** A send that takes longer is left to its lease, and another process repeats it. */
const STOP_MS = 8 * SECOND;

/** Finishes a start made without the database, and logs each outage and its end once. */
function startUpkeep({ config, database, log }: Parts): Repeating {
  let retentionApplied = false;
  let wasUp = true;
  return repeat(async () => {
    try {
      await database.ready();
      await database.db.command({ ping: 1 });
      if (!retentionApplied) await applyHandledDays(database, config.retentionHandledDays);
      retentionApplied = true;
      if (!wasUp) log.info('database is back');
      wasUp = true;
    } catch (err) {
      if (wasUp)
        log.error({ err }, err instanceof OperatorError ? err.message : 'database is down');
      wasUp = false;
    }
    return CHECK_MS;
  });
}

/** A channel's libraries are loaded only if it is configured. */
export async function startBackgroundWork(parts: Parts): Promise<Repeating> {
  const { mail, webhook, publicUrl } = parts.config;
  const atIntake: Repeating[] = [];
  const later = [startUpkeep(parts), ...startWatchdogs(parts)];
  if (mail) {
    const { startMailWork } = await import('../../delivery/start-deliveries');
    const work = startMailWork(parts, mail);
    atIntake.push(...work.atIntake);
    later.push(...work.later);
  }
  if (webhook) {
    const { webhookCourier } = await import('../../delivery/channels/webhook');
    atIntake.push(startWorker(parts, 'webhook', webhookCourier(webhook, publicUrl)));
  }
  return {
    wake: () => atIntake.forEach((worker) => worker.wake()),
    async stop() {
      const stopped = Promise.all([...atIntake, ...later].map((work) => work.stop()));
      await withDeadline(stopped, STOP_MS, () => new Error()).catch(() =>
        parts.log.warn('stopped with work in flight; it will be tried again'),
      );
    },
  };
}
