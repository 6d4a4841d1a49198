import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { OperatorError } from '../operator-error';
import { fromNow, SECOND } from '../time';
import type { PlatformCollections } from './collections';
import { isDuplicateKey } from './errors';

/** Must be safe to run again: a process may die halfway through. */
export type Migration<Collections> = (collections: Collections) => Promise<unknown>;

/** The first migration of every database. */
export async function createHashKey({ meta }: PlatformCollections): Promise<void> {
  const key = randomBytes(32).toString('base64');
  await meta.updateOne({ _id: 'hash_key' }, { $setOnInsert: { key } }, { upsert: true });
}

const LOCK_MS = 15 * SECOND;

async function readVersion({ meta }: PlatformCollections): Promise<number> {
  const format = await meta.findOne({ _id: 'format' });
  if (format) return format.version ?? 0;
  await meta.insertOne({ _id: 'format', version: 0 }).catch((error: unknown) => {
    if (!isDuplicateKey(error)) throw error;
  });
  return 0;
}

/** False if another process is running this step, or has just done so. */
async function runStep(
  { meta }: PlatformCollections,
  version: number,
  step: () => Promise<unknown>,
) {
  const atVersion = { _id: 'format', version } as const;
  const lock = () => ({ $set: { lockedUntil: fromNow(LOCK_MS) } });
  const free = { ...atVersion, lockedUntil: { $not: { $gt: new Date() } } };
  if ((await meta.updateOne(free, lock())).matchedCount === 0) return false;

  const renewal = setInterval(
    () => void meta.updateOne(atVersion, lock()).catch(() => null),
    LOCK_MS / 3,
  );
  try {
    await step();
  } finally {
    clearInterval(renewal);
  }
  await meta.updateOne(atVersion, { $set: { version: version + 1 }, $unset: { lockedUntil: 1 } });
  return true;
}

/** The format version of a database is the number of migrations that it has had. */
export async function migrate<Collections extends PlatformCollections>(
  collections: Collections,
  migrations: Migration<Collections>[],
): Promise<void> {
  for (;;) {
    const version = await readVersion(collections);
    if (version > migrations.length) {
      throw new OperatorError(
        `The database has format ${version}, newer than the format ${migrations.length} of this release. ` +
          'Upgrade Reduta, or restore a backup made before the upgrade.',
      );
    }
    const step = migrations[version];
    if (!step) return;
    if (!(await runStep(collections, version, () => step(collections)))) await sleep(100);
  }
}
