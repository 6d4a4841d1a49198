import type { Db } from 'mongodb';
import { everyRecord } from '../../backups/backup';
import type { BackupRecord } from '../../backups/backup-file';
import { dropCopies } from '../../backups/working-copies';
import { openCollections } from '#platform/db/collections';
import { OperatorError } from '#platform/operator-error';
import { SCHEMA } from '../../app/database';
import { inBatches, insertUnlessTaken } from './batches';

/** The records of the file, as this release would have stored them. */
export async function* migratedRecords(
  db: Db,
  records: AsyncIterable<BackupRecord>,
  format: number,
): AsyncGenerator<BackupRecord> {
  const now = Date.now();
  const prefix = `migrating.${now}.`;
  const copy = openCollections(db, SCHEMA.collections, prefix);
  try {
    await copy.meta.insertOne({ _id: prefix });
    for await (const { collection, documents } of inBatches(records)) {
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
