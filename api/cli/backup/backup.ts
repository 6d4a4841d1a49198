import { createWriteStream, rmSync } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Db } from 'mongodb';
import { isOutage } from '../../platform/db/errors';
import { errorCode, OperatorError } from '../../platform/operator-error';
import type { AppDatabase } from '../database';
import { backupLines, readHeader, type BackupRecord } from './backup-file';
import { isMidSwap, listCollections } from './staging';

const RIGHT_FOLDER = 'Run the command in the folder that has your .env.';
const REPLACED_MEANWHILE = 'A restore replaced the data meanwhile. No backup was made.';
const QUERY_PLAN_KILLED = 175;

/** These are counted again from the rest, and a backup need not hold them. */
function derivedCollections({ figureDays, figureCheckpoints }: AppDatabase): string[] {
  return [figureDays.collectionName, figureCheckpoints.collectionName];
}

/** The first collection with anything that someone would miss, which counters are not. */
export async function findData(database: AppDatabase, before?: Date): Promise<string | undefined> {
  const { db, meta, rateLimits, toastCounts, refusedOrigins, confirmationCaps } = database;
  const counters = [meta, rateLimits, toastCounts, refusedOrigins, confirmationCaps]
    .map((c) => c.collectionName)
    .concat(derivedCollections(database));
  const filter = before ? { createdAt: { $not: { $gte: before } } } : {};
  for (const name of (await listCollections(db)).live) {
    if (!counters.includes(name) && (await db.collection(name).findOne(filter))) return name;
  }
  return undefined;
}

/** Yesterday's backup may be replaced, but not by mistake: with another file's name, or from the wrong folder. */
async function refuseOverwriting(database: AppDatabase, path: string): Promise<void> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats || (stats.isFile() && stats.size === 0)) return;
  if (!stats.isFile() || !(await readHeader(path).catch(() => undefined))) {
    throw new OperatorError(`${path} exists and is not a Reduta backup. Give another file name.`);
  }
  if (!(await findData(database))) {
    throw new OperatorError(`This database is empty, so ${path} was not replaced. ${RIGHT_FOLDER}`);
  }
}

/** Changes with every restore, which replaces `meta` too. Throws while the data is half replaced. */
async function identifyWholeData({ db, meta }: AppDatabase): Promise<string | undefined> {
  if (await isMidSwap(db)) {
    throw new OperatorError(
      'A restore is running, or was cut short. No backup was made. If none is running, restore again with --yes.',
    );
  }
  const listed = await db
    .listCollections({ name: meta.collectionName }, { nameOnly: false })
    .next();
  return listed?.info?.uuid?.toString('hex');
}

/** Without this, a power cut could undo the renaming. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

/** The file appears under its name only once it is whole and on disk. */
async function writeWhole(path: string, lines: AsyncIterable<string>): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  const removePartial = (): void => rmSync(partial, { force: true });
  try {
    const file = createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true });
    file.once('open', () => process.once('exit', removePartial));
    await pipeline(lines, createGzip(), file);
    await rename(partial, path);
    // Windows and some network disks cannot do it.
    await flushFolder(dirname(path)).catch(() => undefined);
  } catch (error) {
    if (errorCode(error) === QUERY_PLAN_KILLED) throw new OperatorError(REPLACED_MEANWHILE);
    if (isOutage(error) || !(error instanceof Error && 'syscall' in error)) throw error;
    const cause = errorCode(error) === 'ENOSPC' ? 'no space is left on its disk' : errorCode(error);
    throw new OperatorError(`Cannot write ${path} (${cause}). No backup was made.`);
  }
}

export async function recordBackup(
  { meta }: Pick<AppDatabase, 'meta'>,
  madeAt: Date,
): Promise<void> {
  await meta.updateOne({ _id: 'backup' }, { $set: { madeAt } }, { upsert: true });
}

/**
 * Copies the database as it is, in whatever format.
 * It needs no snapshot: each document is read whole, and a message is a single document.
 */
export async function backUp(
  database: AppDatabase,
  path: string,
): Promise<{ messages: number; madeAt: Date }> {
  const format = (await database.meta.findOne({ _id: 'format' }))?.version;
  if (!format) {
    throw new OperatorError(
      `This database has never been used, so there is nothing to back up. ${RIGHT_FOLDER}`,
    );
  }
  const identity = await identifyWholeData(database);
  await refuseOverwriting(database, path);
  const madeAt = new Date();
  let messages = 0;

  async function* everyRecord(db: Db): AsyncGenerator<BackupRecord> {
    for (const collection of (await listCollections(db)).live) {
      if (derivedCollections(database).includes(collection)) continue;
      for await (const document of db.collection(collection).find({}, { batchSize: 200 })) {
        if (collection === database.messages.collectionName) messages++;
        yield { collection, document };
      }
    }
    if ((await identifyWholeData(database)) !== identity) {
      throw new OperatorError(REPLACED_MEANWHILE);
    }
  }

  // A link keeps pointing at the backup.
  const target = await realpath(path).catch(() => path);
  await writeWhole(target, backupLines({ format, madeAt }, everyRecord(database.db)));
  return { messages, madeAt };
}
