import { MongoBulkWriteError } from 'mongodb';
import { DatabaseUnavailableError, DUPLICATE_KEY } from '#platform/db/errors';
import type { EnquiryDatabase, MessageDocument } from '../collections';

export type InsertResult = 'stored' | 'duplicate' | 'failed';

/** One journaled write for several messages, none of which affects another's result. */
export async function insertMessages(
  { messages }: EnquiryDatabase,
  batch: MessageDocument[],
): Promise<InsertResult[]> {
  const results = batch.map((): InsertResult => 'stored');
  try {
    await messages.insertMany(batch, { ordered: false });
  } catch (error) {
    // The driver wraps network faults in this class too. Believe it only if it accounts for
    // every message and the write concern was met.
    if (!(error instanceof MongoBulkWriteError)) throw error;
    const refusals = error.result.getWriteErrors();
    if (
      error.result.getWriteConcernError() ||
      error.insertedCount + refusals.length < batch.length
    ) {
      throw new DatabaseUnavailableError('The write was not confirmed', { cause: error });
    }
    for (const { index, code } of refusals) {
      results[index] = code === DUPLICATE_KEY ? 'duplicate' : 'failed';
    }
  }
  return results;
}
