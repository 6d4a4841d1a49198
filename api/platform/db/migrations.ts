import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { OperatorError } from '../operator-error';
import { fromNow, SECOND } from '../time';
import type { Collections } from './collections';
import { isDuplicateKey } from './errors';
import { cleanAddresses, rememberMarkedSpam } from '../../enquiries/to-format-2';

/** Must be safe to run again: a process may die halfway through. */
export type Migration = (collections: Collections) => Promise<unknown>;

/** Append only. The format version of a database is the number of these that it has had. */
const MIGRATIONS: Migration[] = [
  ({ meta }) =>
    meta.updateOne(
      { _id: 'hash_key' },
      { $setOnInsert: { key: randomBytes(32).toString('base64') } },
      { upsert: true },
    ),
  (collections) => cleanAddresses(collections).then(() => rememberMarkedSpam(collections)),
];

export const CURRENT_FORMAT = MIGRATIONS.length;

const LOCK_MS = 15 * SECOND;

async function readVersion({ meta }: Collections): Promise<number> {
  const format = await meta.findOne({ _id: 'format' });
  if (format) return format.version ?? 0;
  await meta.insertOne({ _id: 'format', version: 0 }).catch((error: unknown) => {
    if (!isDuplicateKey(error)) throw error;
  });
  return 0;
}

/** False if another process is running this step, or has just done so. */
async function runStep(collections: Collections, version: number, step: Migration) {
  const { meta } = collections;
  const atVersion = { _id: 'format', version } as const;
  const lock = () => ({ $set: { lockedUntil: fromNow(LOCK_MS) } });
  const free = { ...atVersion, lockedUntil: { $not: { $gt: new Date() } } };
  if ((await meta.updateOne(free, lock())).matchedCount === 0) return false;

  const renewal = setInterval(
    () => void meta.updateOne(atVersion, lock()).catch(() => null),
    LOCK_MS / 3,
  );
  try {
    await step(collections);
  } finally {
    clearInterval(renewal);
  }
  await meta.updateOne(atVersion, { $set: { version: version + 1 }, $unset: { lockedUntil: 1 } });
  return true;
}

export async function migrate(collections: Collections, migrations = MIGRATIONS): Promise<void> {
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
    if (!(await runStep(collections, version, step))) await sleep(100);
  }
}
