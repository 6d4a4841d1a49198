import { startWatchdogs } from '../alarms/watchdog';
import { startDailyBackups } from '../backups/daily';
import { applyBannerRetention } from '../banners/versions';
import { startDeliveries } from '../delivery/start-deliveries';
import { applyHandledDays, handledDaysInForce } from '../enquiries/handled-days';
import { setStatus } from '../enquiries/status';
import { catchUpInTurn } from '../figures/catch-up';
import { CONSENT_SOURCE } from '../figures/consent-figures';
import { ENQUIRY_SOURCE } from '../figures/enquiry-figures';
import { listPartnerIds } from '../partners/partners';
import { isOutage } from '#platform/db/errors';
import { OperatorError } from '#platform/operator-error';
import { repeat, type Repeating } from '#platform/repeat';
import { DAY, fromNow, MINUTE, SECOND, withDeadline } from '#platform/time';
import { applyScanRetention } from '../scan/jobs/queue';
import { startScanWork } from '../scan/jobs/worker';
import { finishRenames } from '../staff/partner-history';
import { dropWorkingCopies } from '../backups/working-copies';
import { scanPartsOf, type ServerFeatures } from './features';

const CHECK_MS = 5 * SECOND;
const RECOUNT_MS = 5 * MINUTE;
/** A send that takes longer is left to its lease, and another process repeats it. */
const STOP_MS = 8 * SECOND;

/** Finishes a start made without the database, and logs each outage and its end once. */
function startUpkeep(parts: ServerFeatures): Repeating {
  const { database, log, banners, retention } = parts;
  let retentionApplied = false;
  let wasUp = true;
  return repeat(async () => {
    try {
      await database.refresh();
      // A database that was dropped under the server has lost the period too.
      const isRecorded = await database.meta.findOne({ _id: 'retention' });
      if (!retentionApplied || !isRecorded) await applyHandledDays(parts);
      retentionApplied = true;
      retention.handledDays = await handledDaysInForce(parts);
      // So that a banner which nobody has asked for yet is there in an outage too.
      await banners.refresh();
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

/**
 * The overview catches up by itself. Doing it here too leaves it little to count, and takes an
 * expired message's campaign out of the stored figures even if nobody looks at them.
 */
function startRecounts({ database, log }: ServerFeatures): Repeating {
  return repeat(async () => {
    try {
      await database.ready();
      await finishRenames(database);
      await dropWorkingCopies(database.db, fromNow(-DAY));
      const partnerIds = await listPartnerIds(database);
      await applyBannerRetention(database, partnerIds);
      await applyScanRetention(database, partnerIds);
      for (const source of [ENQUIRY_SOURCE, CONSENT_SOURCE]) await catchUpInTurn(database, source);
    } catch (err) {
      // The upkeep reports these.
      const isReported = isOutage(err) || err instanceof OperatorError;
      if (!isReported) log.warn({ err }, 'figures were not recounted');
    }
    return RECOUNT_MS;
  });
}

/** Starts the deliveries, the watchdogs, the upkeep, the recounts, the backups and, given the file that runs one, the scans. */
export async function startBackgroundWork(
  parts: ServerFeatures,
  scanProcess?: string,
): Promise<Repeating> {
  const deliveries = await startDeliveries({
    ...parts,
    reopen: (id) => setStatus(parts, id, 'in_progress', 'done'),
  });
  const all = [
    deliveries,
    startUpkeep(parts),
    startRecounts(parts),
    ...(parts.config.backupDir ? [startDailyBackups(parts, parts.config.backupDir)] : []),
    ...(scanProcess ? [startScanWork(scanPartsOf(parts), scanProcess)] : []),
    ...startWatchdogs(parts.alarmChecks, parts.log),
  ];
  return {
    wake: deliveries.wake,
    async stop() {
      const stopped = Promise.all(all.map((work) => work.stop()));
      await withDeadline(stopped, STOP_MS, () => new Error()).catch(() =>
        parts.log.warn('stopped with work in flight; it will be tried again'),
      );
    },
  };
}
