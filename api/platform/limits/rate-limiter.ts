// The package's index loads every store that it supports.
import RateLimiterMongo from 'rate-limiter-flexible/lib/RateLimiterMongo.js';
import type { Database } from '../db/database';
import { batched } from '../batched';
import { SECOND } from '../time';

export interface RateLimiter {
  /** Counts one use. Resolves to 0 if it is allowed, or else to the seconds left to wait. */
  take(key: string): Promise<number>;
  /** Gives one use back. */
  refund(key: string): Promise<void>;
  reset(key: string): Promise<void>;
}

interface Options {
  /** Keeps this limiter's counts apart from the others'. */
  bucket: string;
  /** Uses for each key in a window; 0 allows any number. */
  limit: number;
  windowMs: number;
}

/** Counts in MongoDB, so the limit holds across processes. Keys are stored as keyed hashes. */
export function createRateLimiter(
  database: Database,
  { bucket, limit, windowMs }: Options,
): RateLimiter {
  if (limit === 0) {
    const nothing = () => Promise.resolve();
    return { take: () => Promise.resolve(0), refund: nothing, reset: nothing };
  }
  const store = new RateLimiterMongo({
    storeClient: { collection: () => database.rateLimits },
    disableIndexesCreation: true,
    keyPrefix: bucket,
    points: limit,
    duration: windowMs / SECOND,
  });
  const hash = (key: string) => database.keyedHash(`${bucket} ${key}`);

  /** One update for all the uses of a key: separate ones would fight over its record. */
  async function count(key: string, uses: number): Promise<number[]> {
    const { consumedPoints, msBeforeNext } = await store.penalty(hash(key), uses);
    const wait = Math.max(1, Math.ceil(msBeforeNext / SECOND));
    return Array.from({ length: uses }, (_, later) => (consumedPoints - later <= limit ? 0 : wait));
  }

  return {
    take: batched(async (keys: string[]) => {
      const uses = new Map<string, number>();
      for (const key of keys) uses.set(key, (uses.get(key) ?? 0) + 1);
      const counted = [...uses].map(async ([key, n]) => [key, await count(key, n)] as const);
      const waits = new Map(await Promise.all(counted));
      return keys.map((key) => waits.get(key)?.pop() ?? 0);
    }),
    refund: async (key) => void (await store.reward(hash(key))),
    reset: async (key) => void (await store.delete(hash(key))),
  };
}
