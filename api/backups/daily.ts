import { rm } from 'node:fs/promises';
import { BACKUP_DAYS } from '#contract/retention';
import type { Database } from '#platform/db/database';
import { isOutage } from '#platform/db/errors';
import { withLock } from '#platform/db/lease';
import { errorCode, OperatorError } from '#platform/operator-error';
import type { Platform } from '#platform/platform';
import { poll, type Poller } from '#platform/poll';
import { DAY, fromNow, SECOND } from '#platform/time';
import { hasData, type BackupOptions } from './backup';
import { syncList } from './deletion-list';
import {
  backUpToFolder,
  listBackups,
  makeFolder,
  newestOfEach,
  unrestored,
  type StoredBackup,
} from './folder';
import { readIdentity } from './identity';

const CHECK_MS = 10 * SECOND;

/** The folder itself says so, and a lost or a new folder gets a backup at once. */
async function isDue(database: Database, folder: string, publicKey?: string): Promise<boolean> {
  const { id, restoredAt = 0 } = await readIdentity(database);
  const own = (await listBackups(folder)).filter((one) => one.databaseId === id && !one.isPartial);
  // One that was dated by a clock running ahead must not hold back the next.
  const isCurrent = ({ madeAt, isEncrypted }: StoredBackup) =>
    (isEncrypted || !publicKey) &&
    madeAt > fromNow(-DAY) &&
    madeAt > restoredAt &&
    madeAt <= new Date();
  // A copy of an empty database would pass for the newest backup of one that was just lost.
  return own.length > 0 ? !own.some(isCurrent) : hasData(database);
}

/** The last copy of a database stays until there is a newer one. Meanwhile an alarm is on. */
async function deleteExpired(database: Database, folder: string, due: boolean): Promise<void> {
  const backups = await listBackups(folder);
  const kept = due ? newestOfEach(backups) : unrestored(backups, await readIdentity(database));
  for (const backup of backups) {
    const isExpired = backup.madeAt <= fromNow(-BACKUP_DAYS * DAY);
    if (isExpired && !kept.includes(backup)) await rm(backup.path, { force: true });
  }
}

export async function updateBackups(
  database: Database,
  folder: string,
  options: BackupOptions = {},
): Promise<void> {
  await makeFolder(folder);
  const due = await isDue(database, folder, options.publicKey);
  await deleteExpired(database, folder, due);
  await syncList(database, folder);
  if (!due) return;
  await withLock(database, 'backup', async () => {
    if (await isDue(database, folder, options.publicKey))
      await backUpToFolder(database, folder, options);
  });
}

function describeFailure(error: unknown): string {
  if (error instanceof OperatorError) return error.message;
  return `It broke off (${errorCode(error) ?? 'see the log'}).`;
}

export function startDailyBackups({ config, database, log }: Platform, folder: string): Poller {
  return poll(log, 'backup', CHECK_MS, async (stopped) => {
    await database.ready();
    const startedAt = performance.now();
    const failure = { _id: 'backup_failure' };
    try {
      await updateBackups(database, folder, { publicKey: config.backupPublicKey, signal: stopped });
      await database.meta.deleteOne(failure);
      return CHECK_MS;
    } catch (err) {
      if (isOutage(err) || stopped.aborted) return CHECK_MS;
      if (!(err instanceof OperatorError)) log.error({ err }, 'backup failed');
      const reason = describeFailure(err);
      await database.meta.replaceOne(failure, { reason }, { upsert: true }).catch(() => null);
      // A large backup that fails near its end must not keep the machine busy.
      return Math.max(CHECK_MS, 10 * (performance.now() - startedAt));
    }
  });
}
