import type { Db } from 'mongodb';
import { everyRecord, listCollections } from '../../backups/backup';
import { readRecords, type BackupRecord } from '../../backups/backup-file';
import { openCollections } from '../../platform/db/collections';
import { OperatorError } from '../../platform/operator-error';
import { SCHEMA } from '../database';
import { inBatches, insertUnlessTaken } from './batches';

// A backup of an older format is migrated in a working copy, named `migrating.TIME.COLLECTION`.

/** A restore that was killed leaves its copy, which no erasure would reach. */
export async function dropWorkingCopies(db: Db, begunBefore: Date): Promise<void> {
  const listed = await db.listCollections({ name: /^migrating\./ }, { nameOnly: true }).toArray();
  // `meta` goes first, which tells a restore that is still running that its copy is not whole.
  for (const { name } of listed.sort((one) => (one.name.endsWith('.meta') ? -1 : 0))) {
    if (Number(name.split('.')[1]) < begunBefore.getTime()) await db.dropCollection(name);
  }
}

/** The records of the file, as this release would have stored them. */
export async function* migratedRecords(
  db: Db,
  path: string,
  format: number,
): AsyncGenerator<BackupRecord> {
  const prefix = `migrating.${Date.now()}.`;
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
    for (const name of await listCollections(db, prefix)) await db.dropCollection(prefix + name);
  }
}
