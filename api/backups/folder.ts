import { mkdir, readdir, rm, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_DAYS } from '../contract/retention';
import type { Database } from '../platform/db/database';
import { LOW_DISK_MB } from '../platform/disk-space';
import { DAY, fromNow } from '../platform/time';
import { backUp, cannotWrite } from './backup';
import { readIdentity, type Identity } from './identity';

// The server's own backups. A name gives the time in UTC and the database's id. Any other file in
// the folder is the operator's, and is left alone.

const NAME =
  /^reduta-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)-(\w{8})(-before-upgrade)?\.gz(\.\d+\.partial)?$/;

export interface StoredBackup {
  path: string;
  madeAt: Date;
  databaseId: string;
  /** It is being written, or its writer was killed. */
  isPartial: boolean;
}

/** Newest first. */
export async function listBackups(folder: string): Promise<StoredBackup[]> {
  return (await readdir(folder))
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, day, hour, minute, second, databaseId, , partial] = NAME.exec(name) ?? [];
      if (!databaseId) return [];
      const madeAt = new Date(`${day}T${hour}:${minute}:${second}Z`);
      return { path: join(folder, name), madeAt, databaseId, isPartial: Boolean(partial) };
    });
}

/** One that was dated by a clock running ahead must not hold back the next. */
export function newestOf(backups: StoredBackup[], id: string): StoredBackup | undefined {
  return backups.find(
    ({ databaseId, isPartial, madeAt }) => databaseId === id && !isPartial && madeAt <= new Date(),
  );
}

/** The newest backup of each database that was lost or replaced, and has not been restored. */
export function unrestored(backups: StoredBackup[], { holds }: Identity): StoredBackup[] {
  const ids = [...new Set(backups.map(({ databaseId }) => databaseId))];
  return ids.flatMap((id) => (holds.includes(id) ? [] : (newestOf(backups, id) ?? [])));
}

/** The last copy of a lost database stays, and is an alarm, until someone restores or deletes it. */
export async function deleteExpired(folder: string, identity: Identity): Promise<void> {
  const backups = await listBackups(folder);
  const kept = unrestored(backups, identity);
  for (const backup of backups) {
    const isExpired = backup.madeAt <= fromNow(-BACKUP_DAYS * DAY);
    if (isExpired && !kept.includes(backup)) await rm(backup.path, { force: true });
  }
}

export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) =>
    cannotWrite(folder, error),
  );
}

/** Call it under a lease. Resolves to the file's path. */
export async function backUpToFolder(
  database: Database,
  folder: string,
  { beforeUpgrade = false, signal }: { beforeUpgrade?: boolean; signal?: AbortSignal } = {},
): Promise<string> {
  await makeFolder(folder);
  const { id } = await readIdentity(database);
  for (const { path, databaseId, isPartial } of await listBackups(folder)) {
    if (isPartial && databaseId === id) await rm(path, { force: true });
  }

  // The database may share the disk, and new enquiries come before a copy of the old ones.
  const { bavail, blocks, bsize } = await statfs(folder);
  const maxBytes = bavail * bsize - Math.min(LOW_DISK_MB * 1e6, (blocks * bsize) / 2);
  const madeAt = new Date();
  const time = madeAt.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
  const path = join(folder, `reduta-${time}-${id}${beforeUpgrade ? '-before-upgrade' : ''}.gz`);
  await backUp(database, path, { madeAt, maxBytes, signal });
  return path;
}
