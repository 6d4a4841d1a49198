import { createWriteStream, rmSync } from 'node:fs';
import { open, rename, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Db } from 'mongodb';
import type { Database } from '../db/database';
import { errorCode, OperatorError } from '../support/operator-error';
import { backupLines, readHeader, type BackupRecord } from './backup-file';
import { listCollections } from './staging';

/** Yesterday's backup may be replaced; a file named by mistake may not. */
async function refuseOtherFile(path: string): Promise<void> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats || (stats.isFile() && stats.size === 0)) return;
  if (stats.isFile() && (await readHeader(path).catch(() => undefined))) return;
  throw new OperatorError(`${path} exists and is not a Reduta backup. Give another file name.`);
}

/** Without this, a power cut could undo the renaming. Windows cannot flush a folder. */
async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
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
    await flushFolder(dirname(path));
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    const cause = errorCode(error) === 'ENOSPC' ? 'no space is left on its disk' : errorCode(error);
    throw new OperatorError(`Cannot write ${path} (${cause}). No backup was made.`);
  }
}

export async function recordBackup({ meta }: Pick<Database, 'meta'>, madeAt: Date): Promise<void> {
  await meta.updateOne({ _id: 'backup' }, { $set: { madeAt } }, { upsert: true });
}

/**
 * Copies the database as it is, in whatever format, and resolves to the number of messages.
 * It needs no snapshot: each document is read whole, and a message is a single document.
 */
export async function backUp(database: Database, path: string): Promise<number> {
  const format = (await database.meta.findOne({ _id: 'format' }))?.version;
  if (!format) {
    throw new OperatorError(
      'This database has never been used, so there is nothing to back up. Run the command in the folder that has your .env.',
    );
  }
  await refuseOtherFile(path);
  const madeAt = new Date();
  let messages = 0;

  async function* everyRecord(db: Db): AsyncGenerator<BackupRecord> {
    for (const collection of (await listCollections(db)).live) {
      for await (const document of db.collection(collection).find({}, { batchSize: 200 })) {
        if (collection === database.messages.collectionName) messages++;
        yield { collection, document };
      }
    }
  }

  await writeWhole(path, backupLines({ format, madeAt }, everyRecord(database.db)));
  await recordBackup(database, madeAt);
  return messages;
}
