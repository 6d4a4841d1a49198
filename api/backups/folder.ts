import { mkdir, readdir, rm, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database } from '#platform/db/database';
import { LOW_DISK_MB } from '#platform/disk-space';
import { backUp, cannotWrite, type BackupOptions } from './backup';
import { holds, readIdentity, type Identity } from './identity';

// The server's own backups. A name gives the time in UTC and the database's id. Any other file in
// the folder is the operator's, and is left alone.

const NAME =
  /^reduta-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)-(\w{8})(-before-upgrade)?\.gz(\.age)?(\.\d+\.partial)?$/;

export interface StoredBackup {
  path: string;
  madeAt: Date;
  databaseId: string;
  isEncrypted: boolean;
  /** It is being written, or its writer was killed. */
  isPartial: boolean;
}

/** Newest first. */
export async function listBackups(folder: string): Promise<StoredBackup[]> {
  return (await readdir(folder))
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, day, hour, minute, second, databaseId, , age, partial] = NAME.exec(name) ?? [];
      if (!databaseId) return [];
      const madeAt = new Date(`${day}T${hour}:${minute}:${second}Z`);
      const [isEncrypted, isPartial] = [Boolean(age), Boolean(partial)];
      return { path: join(folder, name), madeAt, databaseId, isEncrypted, isPartial };
    });
}

/** The newest whole backup of each database. */
export function newestOfEach(backups: StoredBackup[]): StoredBackup[] {
  const whole = backups.filter(({ isPartial }) => !isPartial);
  return whole.filter(
    (one) => whole.find(({ databaseId }) => databaseId === one.databaseId) === one,
  );
}

/** Those of databases that were lost or replaced, and hold more than has been restored. */
export function unrestored(backups: StoredBackup[], identity: Identity): StoredBackup[] {
  return newestOfEach(backups).filter((backup) => !holds(identity, backup));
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
  { beforeUpgrade = false, ...options }: BackupOptions & { beforeUpgrade?: boolean } = {},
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
  const name = `reduta-${time}-${id}${beforeUpgrade ? '-before-upgrade' : ''}`;
  const path = join(folder, `${name}.gz${options.publicKey ? '.age' : ''}`);
  await backUp(database, path, { ...options, madeAt, maxBytes });
  return path;
}
