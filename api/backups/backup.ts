import { rmSync } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Db } from 'mongodb';
import type { Database } from '#platform/db/database';
import { isOutage } from '#platform/db/errors';
import { errorCode, OperatorError } from '#platform/operator-error';
import { backupLines, readHeader, readRecords, type BackupRecord } from './backup-file';
import { encrypt, readLabel, type Label } from './encryption';
import { holds, identityOf, readIdentity } from './identity';

const RIGHT_FOLDER = 'Run the command in the folder that has your .env.';

/** Logins, which must never come back, and counters that fill again by themselves. */
const NOT_BACKED_UP = [
  'staff_sessions',
  'rate_limits',
  'confirmation_caps',
  'refused_origins',
  'figure_days',
  'figure_checkpoints',
];

/** Other records depend on these, so a restore under a running server must meet them first. */
const FIRST = ['meta', 'users', 'partners'];

/** In the order of a backup. A name with a dot is MongoDB's own, or a restore's working copy. */
async function listCollections(db: Db, prefix: string): Promise<string[]> {
  const listed = await db.listCollections({ type: 'collection' }, { nameOnly: true }).toArray();
  const names = listed
    .flatMap(({ name }) => (name.startsWith(prefix) ? name.slice(prefix.length) : []))
    .filter((name) => !name.includes('.') && !NOT_BACKED_UP.includes(name));
  return [...new Set([...FIRST, ...names.sort()])];
}

/** It needs no snapshot: each document is read whole, and a message is a single document. */
export async function* everyRecord(db: Db, prefix = ''): AsyncGenerator<BackupRecord> {
  for (const collection of await listCollections(db, prefix)) {
    for await (const document of db.collection(prefix + collection).find({}, { batchSize: 200 })) {
      yield { collection, document };
    }
  }
}

/** Whether there is anything that someone would miss. */
export async function hasData({ db }: Database): Promise<boolean> {
  for (const name of ['users', 'partners', 'contact_messages', 'consent_receipts']) {
    if (await db.collection(name).findOne({}, { projection: { _id: 1 } })) return true;
  }
  return false;
}

/** Throws if the file is no backup. */
async function labelOf(path: string): Promise<Label> {
  const label = await readLabel(path);
  if (label) return label;
  const { madeAt } = await readHeader(path);
  for await (const { collection, document } of readRecords(path)) {
    if (collection === 'meta' && document._id === 'hash_key') {
      return { databaseId: identityOf(document).id, madeAt };
    }
  }
  return { databaseId: '', madeAt };
}

/** Yesterday's backup may be replaced, but not by mistake: from the wrong folder, or a new machine. */
async function refuseOverwriting(database: Database, path: string): Promise<void> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats || (stats.isFile() && stats.size === 0)) return;
  const label = stats.isFile() && (await labelOf(path).catch(() => undefined));
  if (!label) {
    throw new OperatorError(`${path} exists and is not a Reduta backup. Give another file name.`);
  }
  if (!(await hasData(database))) {
    throw new OperatorError(`This database is empty, so ${path} was not replaced. ${RIGHT_FOLDER}`);
  }
  if (!holds(await readIdentity(database), label)) {
    throw new OperatorError(
      `${path} is a backup of another database, so it was not replaced. Give another file name, or load it with: npx reduta restore FILE`,
    );
  }
}

/** Without this, a power cut could undo the renaming. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

export interface BackupOptions {
  /** An age recipient to encrypt for. */
  publicKey?: string;
  madeAt?: Date;
  /** A larger file is given up, as if the disk were full. */
  maxBytes?: number;
  signal?: AbortSignal;
}

/** The file appears under its name only once it is whole and on disk. */
async function writeWhole(
  path: string,
  lines: AsyncIterable<string>,
  label: Label,
  { publicKey, maxBytes = Infinity, signal }: BackupOptions,
): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  const removePartial = (): void => rmSync(partial, { force: true });
  async function* withinLimit(gzip: AsyncIterable<Buffer>): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    for await (const chunk of publicKey ? encrypt(gzip, publicKey, label) : gzip) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw Object.assign(new Error(), { code: 'ENOSPC', syscall: 'write' });
      yield chunk;
    }
  }

  const file = await open(partial, 'w', 0o600);
  process.once('exit', removePartial);
  try {
    await pipeline(lines, createGzip(), withinLimit, file.createWriteStream({ flush: true }), {
      signal,
    });
    await rename(partial, path);
    // Windows and some network disks cannot do it.
    await flushFolder(dirname(path)).catch(() => undefined);
  } finally {
    process.off('exit', removePartial);
    removePartial();
  }
}

/** Passes on an error that did not come from the file system. */
export function cannotWrite(path: string, error: unknown): never {
  if (isOutage(error) || !(error instanceof Error && 'syscall' in error)) throw error;
  const reason = errorCode(error) === 'ENOSPC' ? 'no space is left on its disk' : errorCode(error);
  throw new OperatorError(`Cannot write ${path} (${reason}). No backup was made.`);
}

/** Copies the database as it is, in whatever format. Resolves to the number of messages. */
export async function backUp(
  database: Database,
  path: string,
  { madeAt = new Date(), ...options }: BackupOptions = {},
): Promise<number> {
  const format = (await database.meta.findOne({ _id: 'format' }))?.version;
  if (!format) {
    throw new OperatorError(
      `This database has never been used, so there is nothing to back up. ${RIGHT_FOLDER}`,
    );
  }
  await refuseOverwriting(database, path);

  const { id } = await readIdentity(database);
  let messages = 0;
  async function* counted(): AsyncGenerator<BackupRecord> {
    for await (const record of everyRecord(database.db)) {
      if (record.collection === 'contact_messages') messages++;
      yield record;
    }
    if ((await readIdentity(database)).id === id) return;
    throw new OperatorError('The database was dropped meanwhile. No backup was made.');
  }
  // A link keeps pointing at the backup.
  const target = await realpath(path).catch(() => path);
  const lines = backupLines({ format, madeAt }, counted());
  await writeWhole(target, lines, { databaseId: id, madeAt }, options).catch((error: unknown) =>
    cannotWrite(path, error),
  );
  await database.meta.updateOne(
    { _id: 'backup' },
    { $set: { madeAt, path: resolve(target) } },
    { upsert: true },
  );
  return messages;
}
