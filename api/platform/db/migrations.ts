import { randomBytes } from 'node:crypto';
import { OperatorError } from '../operator-error';
import type { PlatformCollections } from './collections';
import { withLock } from './lease';

/** Must be safe to run again: a process may die halfway through. */
export type Migration<Collections> = (collections: Collections) => Promise<unknown>;

/** The first migration of every database. */
export async function createHashKey({ meta }: PlatformCollections): Promise<void> {
  const key = randomBytes(32).toString('base64');
  await meta.updateOne({ _id: 'hash_key' }, { $setOnInsert: { key } }, { upsert: true });
}

async function readVersion({ meta }: PlatformCollections, latest: number): Promise<number> {
  const version = (await meta.findOne({ _id: 'format' }))?.version ?? 0;
  if (version <= latest) return version;
  throw new OperatorError(
    `The database has format ${version}, newer than the format ${latest} of this release. ` +
      'Upgrade Reduta, or restore a backup made before the upgrade into an empty database.',
  );
}

/**
 * The format version of a database is the number of migrations that it has had.
 * `beforeMigration` is called once, and not for a new database.
 */
export async function migrate<Collections extends PlatformCollections>(
  collections: Collections,
  migrations: Migration<Collections>[],
  beforeMigration?: (from: number, to: number) => Promise<void>,
): Promise<void> {
  const latest = migrations.length;
  async function runMissing(): Promise<void> {
    let version = await readVersion(collections, latest);
    if (version > 0 && version < latest) await beforeMigration?.(version, latest);
    for (const migration of migrations.slice(version)) {
      await migration(collections);
      version++;
      await collections.meta.updateOne({ _id: 'format' }, { $max: { version } }, { upsert: true });
    }
  }
  if ((await readVersion(collections, latest)) === latest) return;
  await withLock(collections, 'migration', runMissing, Infinity);
}
