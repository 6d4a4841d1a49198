import {
  MongoBulkWriteError,
  type Collection,
  type Document,
  type OptionalUnlessRequiredId,
} from 'mongodb';
import { DatabaseUnavailableError, DUPLICATE_KEY } from './errors';

/** One write for several documents. Each is stored, is refused by a unique index, or has its error. */
export async function insertEach<Stored extends Document>(
  collection: Collection<Stored>,
  documents: OptionalUnlessRequiredId<Stored>[],
): Promise<('stored' | 'duplicate' | Error)[]> {
  try {
    if (documents.length > 0) await collection.insertMany(documents, { ordered: false });
    return documents.map(() => 'stored');
  } catch (error) {
    if (!(error instanceof MongoBulkWriteError)) throw error;
    // The driver wraps network faults in this class too. Believe it only if it accounts for
    // every document and the write concern was met.
    const codes = new Map(error.result.getWriteErrors().map(({ index, code }) => [index, code]));
    if (
      error.result.getWriteConcernError() ||
      error.insertedCount + codes.size < documents.length
    ) {
      throw new DatabaseUnavailableError('The write was not confirmed', { cause: error });
    }
    return documents.map((_, at) => {
      if (!codes.has(at)) return 'stored';
      return codes.get(at) === DUPLICATE_KEY ? 'duplicate' : error;
    });
  }
}
