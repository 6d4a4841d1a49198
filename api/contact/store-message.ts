import type { Database } from '../db/database';
import { DatabaseUnavailableError } from '../db/errors';
import type { MessageDocument } from '../db/message-document';
import { ApiError } from '../http/api-error';
import type { RateLimiter } from '../limits/rate-limiter';
import { batched } from '../support/batched';
import { insertMessages } from './insert-messages';

async function isRepeat({ messages }: Database, { idempotency }: MessageDocument) {
  if (!idempotency) return false;
  const stored = await messages.findOne(
    { 'idempotency.key': { $in: [idempotency.key].flat() } },
    { projection: { idempotency: 1 } },
  );
  if (!stored) return false;
  if (stored.idempotency?.contentHash === idempotency.contentHash) return true;
  throw new ApiError('idempotency_key_reused');
}

/** Resolves once the message, or the one that it repeats, is in the journal. */
type StoreMessage = (message: MessageDocument, client: string) => Promise<void>;

export function createMessageStore(database: Database, limiter: RateLimiter): StoreMessage {
  const insert = batched((batch: MessageDocument[]) => insertMessages(database, batch));

  return async (message, client) => {
    const retryAfterSeconds = await limiter.take(client);
    if (retryAfterSeconds && !(await isRepeat(database, message))) {
      throw new ApiError('rate_limited', { retryAfterSeconds });
    }
    // A known repeat comes here too: the read above can see a write that is not yet durable,
    // while a refused insert waits for the write concern like any other.
    const result = await insert(message);
    if (result === 'stored') return;
    if (result === 'failed' || !(await isRepeat(database, message))) {
      throw new DatabaseUnavailableError('The message was not stored');
    }
    await limiter.refund(client);
  };
}
