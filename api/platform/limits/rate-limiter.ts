// The package's index loads every store that it supports.
import RateLimiterMongo from 'rate-limiter-flexible/lib/RateLimiterMongo.js';
import type { Database } from '../db/database';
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

  return {
    async take(key) {
      const { consumedPoints, msBeforeNext } = await store.penalty(hash(key));
      return consumedPoints <= limit ? 0 : Math.max(1, Math.ceil(msBeforeNext / SECOND));
    },
    refund: async (key) => void (await store.reward(hash(key))),
    reset: async (key) => void (await store.delete(hash(key))),
  };
}
