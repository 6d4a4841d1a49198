import type { Database } from '../db/database';
import { isDuplicateKey } from '../db/errors';
import type { MessageDocument } from '../db/message-document';
import { ApiError } from '../http/api-error';
import type { RateLimiter } from '../limits/rate-limiter';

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
export async function storeMessage(
  database: Database,
  message: MessageDocument,
  { limiter, client }: { limiter: RateLimiter; client: string },
): Promise<void> {
  const retryAfterSeconds = await limiter.take(client);
  if (retryAfterSeconds && !(await isRepeat(database, message))) {
    throw new ApiError('rate_limited', { retryAfterSeconds });
  }
  try {
    // A known repeat comes here too: the read above can see a write that is not yet durable,
    // while a refused insert waits for the write concern like any other.
    await database.messages.insertOne(message);
  } catch (error) {
    if (!isDuplicateKey(error) || !(await isRepeat(database, message))) throw error;
    await limiter.refund(client);
  }
}
