import { BSON, type Collection, type Document } from 'mongodb';
import type { BackupRecord } from '../../backups/backup-file';
import { insertEach } from '#platform/db/insert-each';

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
  const results = await insertEach(collection, documents);
  for (const result of results) if (result instanceof Error) throw result;
  return documents.filter((_, at) => results[at] === 'duplicate');
}
