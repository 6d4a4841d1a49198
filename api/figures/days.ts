import { isDuplicateKey } from '#platform/db/errors';
import { addDays, startOfDay } from '#platform/warsaw-days';
import type { DayDocument, FigureDatabase } from './collections';
import type { Source } from './source';

export type DaySize = Pick<DayDocument, 'day' | 'documents' | 'firstExpiry'>;

const SIZE = { $group: { _id: null, documents: { $sum: 1 }, firstExpiry: { $min: '$expiresAt' } } };

/** Counts one day from its documents, and stores the result unless a later count has. */
export async function countDay(
  { db, figureDays }: FigureDatabase,
  { collection, facets }: Source,
  day: string,
  countedAt: Date,
): Promise<void> {
  const createdAt = { $gte: startOfDay(day), $lt: startOfDay(addDays(day, 1)) };
  const counted = await db
    .collection(collection)
    .aggregate<{ size: DaySize[] }>(
      [{ $match: { createdAt } }, { $facet: { size: [SIZE], ...facets } }],
      { let: { now: new Date() } },
    )
    .next();
  const { size: [size] = [], ...figures } = counted ?? {};
  const notNewer = { _id: `${collection} ${day}`, countedAt: { $lte: countedAt } };
  if (!size) return void (await figureDays.deleteOne(notNewer));

  const { documents, firstExpiry } = size;
  const stored = { source: collection, day, documents, firstExpiry, countedAt, figures };
  try {
    await figureDays.replaceOne(notNewer, stored, { upsert: true });
  } catch (error) {
    if (!isDuplicateKey(error)) throw error;
    // Another process has stored this day, and its count may have begun before ours or after.
    await figureDays.replaceOne(notNewer, stored);
  }
}

export function listDaySizes({ figureDays }: FigureDatabase, source: Source): Promise<DaySize[]> {
  return figureDays
    .find({ source: source.collection })
    .project<DaySize>({ _id: 0, day: 1, documents: 1, firstExpiry: 1 })
    .toArray();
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
