import pLimit, { type LimitFunction } from 'p-limit';
import { warsawDay } from '#platform/time';
import { changedDays, documentsByDay, lastRecord, takeSnapshot } from './changed-days';
import type { FigureDatabase } from './collections';
import { countDay, listDaySizes, type DaySize } from './days';
import type { Source } from './source';

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

function daysOfOtherSize(stored: DaySize[], actual: Map<string, number>): string[] {
  const sizes = new Map(stored.map(({ day, documents }) => [day, documents]));
  return [...sizes.keys(), ...actual.keys()].filter((day) => sizes.get(day) !== actual.get(day));
}

/**
 * Brings the stored days in line with the collection. The checkpoint is written last, so a run
 * that dies is simply repeated, and any number of processes may run at once.
 */
export async function catchUp(database: FigureDatabase, source: Source): Promise<void> {
  const { db, figureCheckpoints } = database;
  const _id = source.collection;
  const checkpoint = await figureCheckpoints.findOne({ _id });
  const now = await takeSnapshot(db, source);
  const quickCount = () => db.collection(source.collection).estimatedDocumentCount();

  let stored = await listDaySizes(database, source);
  async function recount(days: string[]): Promise<void> {
    for (const day of new Set(days)) await countDay(database, source, day, now.at);
    if (days.length > 0) stored = await listDaySizes(database, source);
  }

  const changed = checkpoint && (await changedDays(db, source, checkpoint, now));
  const expiring = stored.filter(({ firstExpiry }) => firstExpiry && firstExpiry <= now.at);
  if (changed) await recount([...changed, ...expiring.map(({ day }) => day)]);

  // A deletion leaves no trace but the total, which MongoDB knows without counting.
  let countError = changed && checkpoint.server === now.server ? checkpoint.countError : null;
  const total = await quickCount();
  const surplus = total - sum(stored.map(({ documents }) => documents));
  async function addsUp(error: number): Promise<boolean> {
    if (surplus <= error) return surplus === error;
    // What has arrived since the snapshot is left to the next run.
    return surplus - error <= (await lastRecord(db, source)) - now.lastRecord;
  }
  if (countError === null || !(await addsUp(countError))) {
    const actual = await documentsByDay(db, source);
    // The error can be measured only while nothing arrives or leaves.
    if ((await quickCount()) === total) countError = total - sum([...actual.values()]);
    const everyDay = [...stored.map(({ day }) => day), ...actual.keys()];
    await recount(changed ? daysOfOtherSize(stored, actual) : everyDay);
  }
  await figureCheckpoints.replaceOne({ _id }, { ...now, countError }, { upsert: true });
}

/** Saves the next run a search of the whole collection for the days that have lost documents. */
export async function recountAfterDeletion(
  database: FigureDatabase,
  source: Source,
  createdAt: Date[],
): Promise<void> {
  const { at } = await takeSnapshot(database.db, source);
  for (const day of new Set(createdAt.map(warsawDay))) await countDay(database, source, day, at);
}

const queues = new WeakMap<Source, LimitFunction>();

/** Waits for a run in progress and does not share it: that one may have missed the latest edit. */
export function catchUpInTurn(database: FigureDatabase, source: Source): Promise<void> {
  const queue = queues.get(source) ?? pLimit(1);
  queues.set(source, queue);
  return queue(() => catchUp(database, source));
}
