import { BSON, MongoBulkWriteError, type Collection, type Document } from 'mongodb';
import type { BackupRecord } from '../../backups/backup-file';
import { DUPLICATE_KEY } from '#platform/db/errors';

const BATCH_BYTES = 1e6;

export interface Batch {
  collection: string;
  documents: Document[];
}

export async function* inBatches(
  records: AsyncIterable<BackupRecord>,
  oneByOne: string[] = [],
): AsyncGenerator<Batch> {
  let batch: Batch | undefined;
  let bytes = 0;
  for await (const { collection, document } of records) {
    if (collection !== batch?.collection || bytes > BATCH_BYTES || oneByOne.includes(collection)) {
      if (batch) yield batch;
      [batch, bytes] = [{ collection, documents: [] }, 0];
    }
    batch.documents.push(document);
    bytes += BSON.calculateObjectSize(document);
  }
  if (batch) yield batch;
}

/** Resolves to the documents that a unique index refused. */
export async function insertUnlessTaken(
  collection: Collection,
  documents: Document[],
): Promise<Document[]> {
  try {
    if (documents.length > 0) await collection.insertMany(documents, { ordered: false });
    return [];
  } catch (error) {
    if (!(error instanceof MongoBulkWriteError) || error.result.getWriteConcernError()) throw error;
    const taken = error.result.getWriteErrors().filter(({ code }) => code === DUPLICATE_KEY);
    if (error.insertedCount + taken.length < documents.length) throw error;
    const indexes = new Set(taken.map(({ index }) => index));
    return documents.filter((_, index) => indexes.has(index));
  }
}
