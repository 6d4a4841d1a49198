import { REFUSED_ORIGIN_DAYS } from '../contract/retention';
import type { Database } from '../platform/db/database';
import type { RefusedOriginDocument } from '../platform/db/documents';
import { DAY, fromNow } from '../platform/time';
import { patternsFor } from './origins';

export const MAX_REFUSED_ORIGINS = 100;

/** Newest first. */
export function listRefusedOrigins({ refusedOrigins }: Database): Promise<RefusedOriginDocument[]> {
  return refusedOrigins.find().sort({ expiresAt: -1 }).limit(MAX_REFUSED_ORIGINS).toArray();
}

export async function recordRefusal({ refusedOrigins }: Database, origin: string): Promise<void> {
  const { upsertedCount } = await refusedOrigins.updateOne(
    { _id: origin },
    {
      $inc: { count: 1 },
      $set: { lastAt: new Date(), expiresAt: fromNow(REFUSED_ORIGIN_DAYS * DAY) },
    },
    { upsert: true },
  );
  if (upsertedCount === 0) return;
  const surplus = await refusedOrigins
    .find()
    .sort({ expiresAt: -1 })
    .skip(MAX_REFUSED_ORIGINS)
    .map(({ _id }) => _id)
    .toArray();
  if (surplus.length > 0) await refusedOrigins.deleteMany({ _id: { $in: surplus } });
}

/** Drops the refusals that newly registered patterns have put right. */
export async function forgetRefusals(database: Database, patterns: string[]): Promise<void> {
  const mended = (await listRefusedOrigins(database))
    .map(({ _id }) => _id)
    .filter((origin) => patternsFor(origin).some((pattern) => patterns.includes(pattern)));
  await database.refusedOrigins.deleteMany({ _id: { $in: mended } });
}
