import { hash } from 'node:crypto';
import type { Document } from 'mongodb';
import pLimit from 'p-limit';
import { MINUTE, warsawDay } from '#platform/time';
import { BY_CHANGE, type FigureDatabase } from './collections';
import { countDays } from './days';
import type { Source } from './source';

/** A write shows a moment after the time that it carries. This also covers clocks that differ. */
const WRITE_LAG_MS = MINUTE;

const DAY_OF_ARRIVAL = {
  $dateToString: { date: '$createdAt', format: '%Y-%m-%d', timezone: 'Europe/Warsaw' },
};

/**
 * Counts again the days that have gained, changed or expired a document since the last run. The
 * first run after midnight counts every day. The checkpoint is written last, so a run that dies is
 * simply repeated.
 */
async function countChanges(database: FigureDatabase, source: Source): Promise<void> {
  const { db, figureCheckpoints, figureDays } = database;
  const _id = source.collection;
  const at = new Date();
  const edition = hash('sha256', JSON.stringify([warsawDay(at), source.facets]), 'base64url');
  const last = await figureCheckpoints.findOne({ _id, edition });
  const since = { $gte: new Date(last ? last.at.getTime() - WRITE_LAG_MS : 0) };

  const daysWith = ($match: Document, hint?: Document): Promise<string[]> =>
    db
      .collection(source.collection)
      .aggregate<{ _id: string }>([{ $match }, { $group: { _id: DAY_OF_ARRIVAL } }], { hint })
      .map((day) => day._id)
      .toArray();
  const days = await Promise.all([
    daysWith({ createdAt: since }),
    last && source.edited ? daysWith({ changedAt: since }, BY_CHANGE) : [],
    figureDays.distinct('day', { source: _id, ...(last && { firstExpiry: { $lte: at } }) }),
  ]);
  await countDays(database, source, days.flat());
  // A restore may have removed the checkpoint meanwhile, to have everything counted again.
  await figureCheckpoints.replaceOne({ _id }, { at, edition }, { upsert: !last });
}

const inTurn = pLimit(1);

/** Waits for a run in progress and does not share it: that one may have missed the latest edit. */
export function catchUp(database: FigureDatabase, source: Source): Promise<void> {
  return inTurn(() => countChanges(database, source));
}
