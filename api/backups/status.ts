import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Alarm } from '#contract/alarms';
import type { Config } from '#platform/config/config';
import type { Database } from '#platform/db/database';
import { fromNow, HOUR } from '#platform/time';
import { hasData } from './backup';
import { listBackups, unrestored, type StoredBackup } from './folder';
import { readIdentity } from './identity';

/** A day, and time for a large backup to be written. */
const OVERDUE_MS = 26 * HOUR;

interface BackupStatus {
  /** Of the last backup, by the server or by hand, on this machine or another. */
  madeAt?: Date;
  unrestored: StoredBackup[];
  unencrypted: number;
  /** Neither that backup nor a recent one in the folder is on this machine. */
  isMissing: boolean;
}

export async function readBackupStatus(
  { backupDir }: Config,
  database: Database,
): Promise<BackupStatus> {
  // The server that cannot read its folder reports that itself.
  const backups = backupDir ? await listBackups(backupDir).catch(() => []) : [];
  const identity = await readIdentity(database);
  const recorded = await database.meta.findOne({ _id: 'backup' });
  const isRecent = ({ databaseId, isPartial, madeAt }: StoredBackup) =>
    databaseId === identity.id && !isPartial && madeAt > fromNow(-OVERDUE_MS);
  return {
    madeAt: recorded?.madeAt,
    unrestored: unrestored(backups, identity),
    isMissing: !existsSync(recorded?.path ?? '') && !backups.some(isRecent),
    unencrypted: backups.filter(({ isEncrypted }) => !isEncrypted).length,
  };
}

export async function backupAlarms(config: Config, database: Database): Promise<Alarm[]> {
  if (!config.backupDir) return [];
  await database.ready();
  const { madeAt, unrestored } = await readBackupStatus(config, database);
  const alarms = unrestored.map(({ path }): Alarm => ({
    kind: 'unrestored_backup',
    file: basename(path),
  }));
  const reason = (await database.meta.findOne({ _id: 'backup_failure' }))?.reason;
  if (reason) return [...alarms, { kind: 'failed_backup', reason }];
  const isOverdue = madeAt && madeAt < fromNow(-OVERDUE_MS) && (await hasData(database));
  return isOverdue ? [...alarms, { kind: 'missing_backup', lastAt: madeAt.toISOString() }] : alarms;
}
