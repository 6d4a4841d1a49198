import type { ScanFailure } from '#contract/panel-scans';
import type { ScanProgress, ScanReport } from '#contract/scan';
import type { Config } from '#platform/config/config';
import { isOutage } from '#platform/db/errors';
import { OperatorError } from '#platform/operator-error';
import { repeat, type Repeating } from '#platform/repeat';
import { fromNow, MINUTE, SECOND } from '#platform/time';
import { findBrowser } from '../browser/find-browser';
import { DEFAULT_PAGES, DEFAULT_WAIT_SECONDS } from '../limits';
import { scanInChild } from './child-process';
import type { ScanDatabase, ScanDocument } from './collections';
import type { ScanParts } from './parts';
import { leaseScan, queueWeeklyScans, type ScanLease } from './queue';
import { endingOf } from './results';

const POLL_MS = 2 * SECOND;
const RENEW_MS = SECOND;
const UPKEEP_MS = 15 * SECOND;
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
export function startScanWork(parts: ScanParts, processFile: string): Repeating {
  const { config, database, log } = parts;
  let running: AbortController | undefined;
  let isStopping = false;

  /** The partner's origins, if the scan's address is still among them. */
  async function originsFor({ partnerId, url }: ScanDocument): Promise<string[] | undefined> {
    const origins = (await parts.findPartner(partnerId))?.origins ?? [];
    return parts.isAmong(origins, new URL(url).origin) ? origins : undefined;
  }

  /** Undefined if it was cancelled, or this server is stopping. */
  async function run(
    lease: ScanLease,
    browserPath: string,
    stop: AbortController,
  ): Promise<ScanReport | ScanFailure | undefined> {
    const { url, attempts } = lease.scan;
    const origins = await originsFor(lease.scan);
    if (!origins) return 'origin';
    if (attempts > MAX_ATTEMPTS) return 'crashed';

    let progress: ScanProgress | undefined;
    const mayGoOn = async () => (await lease.renew(progress)) && !!(await originsFor(lease.scan));
    const renewals = repeat(async () => {
      // Through an outage the scan goes on, in case the database is back by its end.
      if (!(await mayGoOn().catch(() => true))) stop.abort();
      return RENEW_MS;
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
    const result = await scanInChild(processFile, order, onProgress, stop.signal).finally(() =>
      renewals.stop(),
    );
    if (!result) return stop.signal.aborted ? undefined : 'crashed';
    if ('report' in result) return result.report;
    log.error(result.refusal);
    return 'browser';
  }

  async function takeNext(): Promise<void> {
    const browserPath = findBrowser(config.chromiumBin);
    const lease = browserPath && (await leaseScan(database));
    if (!lease) return;
    running = new AbortController();
    const result = isStopping ? undefined : await run(lease, browserPath, running);
    // One that has lost its origin is handed back too, and fails when it is next taken.
    if (!result) return lease.release();
    await lease.finish(await endingOf(database, lease.scan, result));
    log.info(
      { scan: lease.scan._id, result: typeof result === 'string' ? result : result.verdict },
      'scan ended',
    );
  }

  async function keepUp(): Promise<void> {
    if (findBrowser(config.chromiumBin)) {
      await database.meta.updateOne(
        { _id: SCANNER_ID },
        { $set: { seenAt: new Date() } },
        { upsert: true },
      );
      await queueWeeklyScans(database);
    }
    if (config.mail) await (await import('./news-mail')).sendNews(parts, config.mail);
  }

  const every = (pauseMs: number, task: () => Promise<void>) =>
    repeat(async () => {
      try {
        await database.ready();
        await task();
      } catch (err) {
        // The server's upkeep reports these.
        if (!isOutage(err) && !(err instanceof OperatorError))
          log.error({ err }, 'scan work failed');
      }
      return pauseMs;
    });
  const [worker, upkeep] = [every(POLL_MS, takeNext), every(UPKEEP_MS, keepUp)];

  return {
    wake: worker.wake,
    async stop() {
      isStopping = true;
      running?.abort();
      await Promise.all([worker.stop(), upkeep.stop()]);
    },
  };
}
