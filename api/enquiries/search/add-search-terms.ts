import type { AnyBulkWriteOperation } from 'mongodb';
import type { EnquiryCollections, MessageDocument } from '../collections';
import { searchTerms, staffTextTerms } from './search-terms';

const BATCH = 500;

/** A migration: gives each message the search terms that it lacks. */
export async function addSearchTerms({ messages }: EnquiryCollections): Promise<void> {
  const writes: AnyBulkWriteOperation<MessageDocument>[] = [];
  for await (const message of messages.find({}, { batchSize: BATCH })) {
    const noted = (message.notes ?? []).flatMap(({ text }) => staffTextTerms(text));
    const known = new Set(message.searchTerms);
    const added = [...searchTerms(message), ...noted].filter((term) => !known.has(term));
    if (added.length === 0) continue;
    const update = { $addToSet: { searchTerms: { $each: added } } };
    writes.push({ updateOne: { filter: { _id: message._id }, update } });
    if (writes.length === BATCH) await messages.bulkWrite(writes.splice(0));
  }
  if (writes.length > 0) await messages.bulkWrite(writes);
}
