import { hash } from 'node:crypto';
import type { Db, Document, FindCursor, ObjectId } from 'mongodb';
import { MINUTE, warsawDay } from '#platform/time';
import { addDays } from '#platform/warsaw-days';
import { BY_CHANGE, type Snapshot } from './collections';
import type { Source } from './source';

// The figures rely on no report from whatever writes a message or a receipt, which could forget
// to make one or die before it has. What has changed is read from the collections themselves.

/** A write shows a moment after the time that it carries. This also covers clocks that differ. */
const WRITE_LAG_MS = MINUTE;
/** With more new records than this, it is quicker to count every day again. */
const MAX_ARRIVALS = 50_000;

const DAY_OF_ARRIVAL = {
  $dateToString: { date: '$createdAt', format: '%Y-%m-%d', timezone: 'Europe/Warsaw' },
};

interface Hello {
  localTime: Date;
  topologyVersion: { processId: ObjectId };
}

/** In the order of insertion, whatever date a document carries. MongoDB numbers its records so. */
function lastInserted(db: Db, source: Source): FindCursor<{ $recordId: number; createdAt: Date }> {
  return db
    .collection(source.collection)
    .find({}, { hint: { $natural: -1 }, showRecordId: true })
    .project({ createdAt: 1 });
}

export async function lastRecord(db: Db, source: Source): Promise<number> {
  return (await lastInserted(db, source).limit(1).next())?.$recordId ?? 0;
}

export async function takeSnapshot(db: Db, source: Source): Promise<Snapshot> {
  const [listed, last] = await Promise.all([
    db.listCollections({ name: source.collection }, { nameOnly: false }).next(),
    lastRecord(db, source),
  ]);
  // The time is read last, so that a count with a later time has seen all of the above.
  const { localTime, topologyVersion } = (await db.command({ hello: 1 })) as Hello;
  return {
    at: localTime,
    edition: hash('sha256', JSON.stringify([listed?.info?.uuid, source.facets]), 'base64url'),
    server: topologyVersion.processId.toHexString(),
    lastRecord: last,
  };
}

/** How many documents each day has. Without a condition it reads a whole index. */
export async function documentsByDay(
  db: Db,
  source: Source,
  condition: Document = { createdAt: { $gte: new Date(0) } },
  hint?: Document,
): Promise<Map<string, number>> {
  const days = await db
    .collection(source.collection)
    .aggregate<{ _id: string; count: number }>(
      [{ $match: condition }, { $group: { _id: DAY_OF_ARRIVAL, count: { $sum: 1 } } }],
      { hint },
    )
    .toArray();
  return new Map(days.map(({ _id, count }) => [_id, count]));
}

async function daysOfArrivals(db: Db, source: Source, since: number): Promise<string[]> {
  const days = new Set<string>();
  for await (const { $recordId, createdAt } of lastInserted(db, source).batchSize(50)) {
    if ($recordId <= since) break;
    days.add(warsawDay(createdAt));
  }
  return [...days];
}

function daysBetween(from: Date, to: Date): string[] {
  const days = [];
  for (let day = warsawDay(from); day <= warsawDay(to); day = addDays(day, 1)) days.push(day);
  return days;
}

/** The days whose documents were added or edited between two snapshots; null if any may differ. */
export async function changedDays(
  db: Db,
  source: Source,
  before: Snapshot,
  now: Snapshot,
): Promise<string[] | null> {
  if (before.edition !== now.edition) return null;
  const since = new Date(before.at.getTime() - WRITE_LAG_MS);
  const edited = source.edited
    ? [...(await documentsByDay(db, source, { changedAt: { $gte: since } }, BY_CHANGE)).keys()]
    : [];
  // Record numbers cannot be compared across a restart.
  if (before.server !== now.server) return [...edited, ...daysBetween(since, now.at)];
  const arrivals = now.lastRecord - before.lastRecord;
  if (arrivals > MAX_ARRIVALS) return null;
  if (arrivals <= 0) return edited;
  return [...edited, ...(await daysOfArrivals(db, source, before.lastRecord))];
}
