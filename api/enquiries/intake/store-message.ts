import { batched } from '#platform/batched';
import { DatabaseUnavailableError } from '#platform/db/errors';
import { insertEach } from '#platform/db/insert-each';
import { ApiError } from '#platform/http/api-error';
import type { RateLimiter } from '#platform/limits/rate-limiter';
import { newId } from '#platform/new-id';
import type { EnquiryDatabase } from '../collections';
import type { EnquiryParts } from '../parts';
import { createPrecedentSearch } from '../spam/precedents';
import { spamKeys } from '../spam/spam-keys';
import { newMessage, type Enquiry } from './new-message';
import { shareTwinKeys } from './twins';

async function isRepeat(database: EnquiryDatabase, enquiry: Enquiry) {
  const [{ idempotency } = enquiry] = await shareTwinKeys(database, [enquiry]);
  if (!idempotency) return false;
  const stored = await database.messages.findOne(
    { 'idempotency.key': { $in: [idempotency.key].flat() } },
    { projection: { idempotency: 1 } },
  );
  if (!stored) return false;
  if (stored.idempotency?.contentHash === idempotency.contentHash) return true;
  throw new ApiError('idempotency_key_reused');
}

/** Resolves once the message, or the one that it repeats, is in the journal. */
type StoreMessage = (enquiry: Enquiry, client: string) => Promise<void>;

export function createMessageStore(parts: EnquiryParts, limiter: RateLimiter): StoreMessage {
  const { database } = parts;
  const withPrecedents = createPrecedentSearch(database);
  const insert = batched(async (posted: Enquiry[]) => {
    const batch = await shareTwinKeys(database, posted);
    const keys = batch.map((one) => ({ _id: newId(), ...spamKeys(one.contact, one.createdAt) }));
    return withPrecedents(keys, (precedents) => {
      const messages = batch.map((one, at) => newMessage(one, parts, precedents[at], keys[at]));
      return insertEach(database.messages, messages);
    });
  });

  return async (enquiry, client) => {
    const retryAfterSeconds = await limiter.take(client);
    if (retryAfterSeconds && !(await isRepeat(database, enquiry))) {
      throw new ApiError('rate_limited', { retryAfterSeconds });
    }
    // A known repeat comes here too: the read above can see a write that is not yet durable,
    // while a refused insert waits for the write concern like any other.
    const result = await insert(enquiry);
    if (result === 'stored') return;
    if (result !== 'duplicate' || !(await isRepeat(database, enquiry))) {
      throw new DatabaseUnavailableError('The message was not stored');
    }
    await limiter.refund(client);
  };
}
