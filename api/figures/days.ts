import { unlessDuplicate } from '#platform/db/errors';
import { fromNow, MINUTE } from '#platform/time';
import { addDays, momentInWarsaw } from '#platform/warsaw-days';
import type { DayDocument, FigureDatabase } from './collections';
import type { Source } from './source';

const EXPIRY = { $group: { _id: null, firstExpiry: { $min: '$expiresAt' } } };

/** Counts one day from its documents, and stores the result unless a later count has. */
async function countDay(
  { db, figureDays }: FigureDatabase,
  { collection, facets }: Source,
  day: string,
): Promise<void> {
  const countedAt = new Date();
  const createdAt = { $gte: momentInWarsaw(day), $lt: momentInWarsaw(addDays(day, 1)) };
  const counted = await db
    .collection(collection)
    .aggregate<{ expiry: Pick<DayDocument, 'firstExpiry'>[] }>(
      [{ $match: { createdAt } }, { $facet: { expiry: [EXPIRY], ...facets } }],
      { let: { now: countedAt } },
    )
    .next();
  const { expiry: [expiry] = [], ...figures } = counted ?? {};
  // A count dated far ahead came from a wrong clock, and must not freeze its day.
  const later = { $gt: countedAt, $lte: fromNow(MINUTE) };
  const notNewer = { _id: `${collection} ${day}`, countedAt: { $not: later } };
  if (!expiry) {
    await figureDays.deleteOne(notNewer);
    return;
  }
  const stored = { source: collection, day, firstExpiry: expiry.firstExpiry, countedAt, figures };
  if (await unlessDuplicate(figureDays.replaceOne(notNewer, stored, { upsert: true }))) return;
  // Another process has stored this day, and its count may have begun before ours or after.
  await figureDays.replaceOne(notNewer, stored);
}

export async function countDays(
  database: FigureDatabase,
  source: Source,
  days: string[],
): Promise<void> {
  for (const day of new Set(days)) await countDay(database, source, day);
}

/** The days as they are stored. `Figures` is what the source's facets give. */
export function readDays<Figures>(
  { figureDays }: FigureDatabase,
  source: Source,
  firstDay: string,
): Promise<{ day: string; figures: Figures }[]> {
  return figureDays
    .find({ source: source.collection, day: { $gte: firstDay } })
    .project<{ day: string; figures: Figures }>({ day: 1, figures: 1 })
    .toArray();
}
