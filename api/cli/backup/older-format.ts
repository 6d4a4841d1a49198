import type { Db } from 'mongodb';
import { everyRecord } from '../../backups/backup';
import { readRecords, type BackupRecord } from '../../backups/backup-file';
import { openCollections } from '../../platform/db/collections';
import { OperatorError } from '../../platform/operator-error';
import { SCHEMA } from '../database';
import { inBatches, insertUnlessTaken } from './batches';

// A backup of an older format is migrated in a working copy, named `migrating.TIME.COLLECTION`.

async function dropCopies(db: Db, isChosen: (begunAt: number) => boolean): Promise<void> {
  const listed = await db.listCollections({ name: /^migrating\./ }, { nameOnly: true }).toArray();
  const names = listed
    .map(({ name }) => name)
    .filter((name) => isChosen(Number(name.split('.')[1])));
  // `meta` goes first, which tells a restore that is still running that its copy is not whole.
  const metas = names.filter((name) => name.endsWith('.meta'));
  for (const name of new Set([...metas, ...names])) await db.dropCollection(name);
}

/** A restore that was killed leaves its copy, which no erasure would reach. */
export function dropWorkingCopies(db: Db, before: Date): Promise<void> {
  return dropCopies(db, (begunAt) => begunAt < before.getTime());
}

/** The records of the file, as this release would have stored them. */
export async function* migratedRecords(
  db: Db,
  path: string,
  format: number,
): AsyncGenerator<BackupRecord> {
  const now = Date.now();
  const prefix = `migrating.${now}.`;
  const copy = openCollections(db, SCHEMA.collections, prefix);
  try {
    await copy.meta.insertOne({ _id: prefix });
    for await (const { collection, documents } of inBatches(readRecords(path))) {
      await insertUnlessTaken(db.collection(prefix + collection), documents);
    }
    for (const migration of SCHEMA.migrations.slice(format)) await migration(copy);
    yield* everyRecord(db, prefix);
    if (!(await copy.meta.findOne({ _id: prefix }))) {
      throw new OperatorError('Another restore began meanwhile. When it ends, run this one again.');
    }
  } finally {
    await dropCopies(db, (begunAt) => begunAt === now);
  }
}
