import type { ScanFailure } from '#contract/panel-scans';
import type { ScanProgress, ScanReport } from '#contract/scan';
import type { Config } from '#platform/config/config';
import { takeLease, type Lease } from '#platform/db/lease';
import { poll, type Poller } from '#platform/poll';
import { fromNow, MINUTE, SECOND } from '#platform/time';
import { findBrowser } from '../browser/find-browser';
import { DEFAULT_PAGES, DEFAULT_WAIT_SECONDS } from '../limits';
import { scanInChild } from './child-process';
import type { ScanDatabase, ScanDocument } from './collections';
import type { ScanParts } from './parts';
import { endScan, handBackScan, queueWeeklyScans } from './queue';
import { endingOf } from './results';

const POLL_MS = 2 * SECOND;
const PROGRESS_MS = SECOND;
const SCHEDULE_MS = 15 * SECOND;
/** A scan that has brought down two servers is not offered to a third. */
const MAX_ATTEMPTS = 2;
/** In `meta`: when a server with a browser was last alive. */
const SCANNER_ID = 'scanner';

export async function hasBrowser(
  { chromiumBin }: Config,
  { meta }: ScanDatabase,
): Promise<boolean> {
  const isAnotherAlive = () => meta.findOne({ _id: SCANNER_ID, seenAt: { $gt: fromNow(-MINUTE) } });
  return !!(findBrowser(chromiumBin) ?? (await isAnotherAlive()));
}

/** Takes queued scans one at a time, if this machine has a browser. `processFile` runs each. */
export function startScanWork(parts: ScanParts, processFile: string): Poller[] {
  const { config, database, log } = parts;

  /** The partner's origins, if the scan's address is still among them. */
  async function originsFor({ partnerId, url }: ScanDocument): Promise<string[] | undefined> {
    const origins = (await parts.findPartner(partnerId))?.origins ?? [];
    return parts.isAmong(origins, new URL(url).origin) ? origins : undefined;
  }

  /** Undefined if it was cancelled, or this server is stopping. */
  async function run(
    { document: scan, held }: Lease<ScanDocument>,
    browserPath: string,
    stopped: AbortSignal,
  ): Promise<ScanReport | ScanFailure | undefined> {
    const { url, attempts } = scan;
    const origins = await originsFor(scan);
    if (!origins) return 'origin';
    if (attempts > MAX_ATTEMPTS) return 'crashed';

    let progress: ScanProgress | undefined;
    const cancel = new AbortController();
    const stop = AbortSignal.any([stopped, cancel.signal]);
    // Through an outage the scan goes on, in case the database is back by its end.
    const reports = poll(log, 'scan progress', PROGRESS_MS, async () => {
      const { matchedCount } = await database.scans.updateOne(held, { $set: { progress } });
      if (matchedCount === 0 || !(await originsFor(scan))) cancel.abort();
    });
    const order = {
      url,
      origins,
      browserPath,
      pages: DEFAULT_PAGES,
      waitSeconds: DEFAULT_WAIT_SECONDS,
      catalogue: parts.catalogue,
      publicUrl: config.publicUrl,
      allowPrivate: config.scanAllowPrivate,
    };
    const onProgress = (latest: ScanProgress) => {
      progress = latest;
    };
    const result = await scanInChild(processFile, order, onProgress, stop).finally(() =>
      reports.stop(),
    );
    if (!result) return stop.aborted ? undefined : 'crashed';
    if ('report' in result) return result.report;
    log.error(result.refusal);
    return 'browser';
  }

  const worker = poll(log, 'scan', POLL_MS, async (stopped) => {
    await database.ready();
    const browserPath = findBrowser(config.chromiumBin);
    const lease = browserPath && (await takeLease(database.scans, {}, { sort: { dueAt: 1 } }));
    if (!lease) return;
    const result = !stopped.aborted && (await lease.keep(() => run(lease, browserPath, stopped)));
    // One that has lost its origin is handed back too, and fails when it is next taken.
    if (!result) return handBackScan(database, lease);
    await endScan(database, lease, await endingOf(database, lease.document, result));
    const verdict = typeof result === 'string' ? result : result.verdict;
    log.info({ scan: lease.document._id, result: verdict }, 'scan ended');
  });

  const schedule = poll(log, 'scan schedule', SCHEDULE_MS, async () => {
    await database.ready();
    if (findBrowser(config.chromiumBin)) {
      await database.meta.updateOne(
        { _id: SCANNER_ID },
        { $set: { seenAt: new Date() } },
        { upsert: true },
      );
      await queueWeeklyScans(database);
    }
    if (config.mail) await (await import('./news-mail')).sendNews(parts, config.mail);
  });

  return [worker, schedule];
}
