import type { Database } from '../platform/db/database';
import { isOutage } from '../platform/db/errors';
import { withLease } from '../platform/db/lease';
import { errorCode, OperatorError } from '../platform/operator-error';
import type { Platform } from '../platform/platform';
import { repeat, type Repeating } from '../platform/repeat';
import { DAY, fromNow, SECOND } from '../platform/time';
import { hasData } from './backup';
import { syncList } from './deletion-list';
import { backUpToFolder, deleteExpired, listBackups, makeFolder, newestOf } from './folder';
import { readIdentity } from './identity';

const CHECK_MS = 10 * SECOND;

/** The folder itself says whether a backup is due, so a lost or a new folder gets one at once. */
export async function tendFolder(
  database: Database,
  folder: string,
  signal?: AbortSignal,
): Promise<void> {
  await makeFolder(folder);
  const identity = await readIdentity(database);
  await deleteExpired(folder, identity);
  await syncList(database, folder);

  async function isDue(): Promise<boolean> {
    const newest = newestOf(await listBackups(folder), identity.id);
    // A copy of an empty database would pass for the newest backup of one that was just lost.
    return !(newest && newest.madeAt > fromNow(-DAY)) && hasData(database);
  }
  if (!(await isDue())) return;
  await withLease(database, 'backup', async () => {
    if (await isDue()) await backUpToFolder(database, folder, { signal });
  });
}

function describeFailure(error: unknown): string {
  if (error instanceof OperatorError) return error.message;
  return `It broke off (${errorCode(error) ?? 'see the log'}).`;
}

export function startDailyBackups({ database, log }: Platform, folder: string): Repeating {
  const stopping = new AbortController();
  // An earlier run of this server may have left a failure.
  let hasFailed = true;

  const work = repeat(async () => {
    const startedAt = performance.now();
    try {
      await database.ready();
      await tendFolder(database, folder, stopping.signal);
      if (hasFailed) await database.meta.deleteOne({ _id: 'backup_failure' });
      hasFailed = false;
      return CHECK_MS;
    } catch (err) {
      if (isOutage(err) || stopping.signal.aborted) return CHECK_MS;
      if (!(err instanceof OperatorError)) log.error({ err }, 'backup failed');
      hasFailed = true;
      const failure = { $set: { reason: describeFailure(err) } };
      await database.meta
        .updateOne({ _id: 'backup_failure' }, failure, { upsert: true })
        .catch(() => undefined);
      // A large backup that fails near its end must not keep the machine busy.
      return Math.max(CHECK_MS, 10 * (performance.now() - startedAt));
    }
  });
  return {
    wake: work.wake,
    stop() {
      stopping.abort();
      return work.stop();
    },
  };
}
