import { startWatchdogs } from '../alarms/watchdog';
import { worksOnEnquiries } from '../auth/collections';
import { startDailyBackups } from '../backups/daily';
import { applyBannerRetention } from '../banners/versions';
import { filesOfContent } from '../content/versions';
import { startDeliveries } from '../delivery/start-deliveries';
import { applyHandledDays, handledDaysInForce } from '../enquiries/handled-days';
import { setStatus } from '../enquiries/status';
import { catchUp } from '../figures/catch-up';
import { CONSENT_SOURCE } from '../figures/consent-figures';
import { ENQUIRY_SOURCE } from '../figures/enquiry-figures';
import { sweepFiles } from '../files/store';
import { filesOfNews } from '../news/views';
import { listPartnerIds } from '../partners/partners';
import { OperatorError } from '#platform/operator-error';
import { poll, type Poller } from '#platform/poll';
import { DAY, fromNow, HOUR, MINUTE, SECOND, withDeadline } from '#platform/time';
import { applyScanRetention } from '../scan/jobs/queue';
import { startScanWork } from '../scan/jobs/worker';
import { finishRenames } from '../staff/partner-history';
import { dropWorkingCopies } from '../backups/working-copies';
import { scanPartsOf, type ServerFeatures } from './features';

const CHECK_MS = 5 * SECOND;
/** How soon every process shows what another has published. */
const CONTENT_CHECK_MS = 500;
const CLEAN_UP_MS = 5 * MINUTE;
/** A send that takes longer is left to its lease, and another process repeats it. */
const STOP_MS = 8 * SECOND;

/** Finishes a start made without the database, and logs each outage and its end once. */
function startDatabaseCheck(parts: ServerFeatures): Poller {
  const { database, log, banners, retention } = parts;
  let retentionApplied = false;
  let wasUp = true;
  return poll(log, 'database check', CHECK_MS, async () => {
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
  });
}

function startCleanUp({ database, log }: ServerFeatures): Poller {
  return poll(log, 'clean-up', CLEAN_UP_MS, async () => {
    await database.ready();
    await finishRenames(database);
    await dropWorkingCopies(database.db, fromNow(-DAY));
    const partnerIds = await listPartnerIds(database);
    await applyBannerRetention(database, partnerIds);
    await applyScanRetention(database, partnerIds);
    // So the overview has little left to count, and an expired message's campaign leaves the figures.
    for (const source of [ENQUIRY_SOURCE, CONSENT_SOURCE]) await catchUp(database, source);
  });
}

function startFileSweep({ database, log }: ServerFeatures): Poller {
  return poll(log, 'file sweep', HOUR, async () => {
    await database.ready();
    const used = [...(await filesOfContent(database)), ...(await filesOfNews(database))];
    await sweepFiles(database, new Set(used));
  });
}

/** Scans need `scanProcess`, the built file that runs one. */
export async function startBackgroundWork(
  parts: ServerFeatures,
  scanProcess?: string,
): Promise<Poller> {
  const deliveries = await startDeliveries({
    ...parts,
    async addressOf(username = '') {
      const user = await parts.database.users.findOne({ username });
      return user && worksOnEnquiries(user) ? user.email : undefined;
    },
    reopen: (id) => setStatus(parts, id, 'in_progress', 'done'),
  });
  const all = [
    deliveries,
    startDatabaseCheck(parts),
    poll(parts.log, 'content check', CONTENT_CHECK_MS, () => parts.content.refresh()),
    poll(parts.log, 'news check', CONTENT_CHECK_MS, () => parts.news.refresh()),
    startCleanUp(parts),
    startFileSweep(parts),
    ...(parts.config.backupDir ? [startDailyBackups(parts, parts.config.backupDir)] : []),
    ...(scanProcess ? startScanWork(scanPartsOf(parts), scanProcess) : []),
    ...startWatchdogs(parts, parts.alarmChecks),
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
