import { SCAN_DAYS } from '#contract/retention';
import { unlessDuplicate } from '#platform/db/errors';
import type { Lease } from '#platform/db/lease';
import { newId } from '#platform/new-id';
import { DAY, fromNow } from '#platform/time';
import type { ScanCollections, ScanDatabase, ScanDocument } from './collections';

export const WEEK = 7 * DAY;

export type ScanEnding = Pick<
  ScanDocument,
  'failure' | 'summary' | 'report' | 'concerns' | 'news' | 'mailDueAt'
>;

/** False if the partner has one queued or running already. */
export async function queueScan(
  { scans }: ScanCollections,
  fields: Pick<ScanDocument, 'partnerId' | 'url' | 'weekly'>,
): Promise<boolean> {
  const createdAt = new Date();
  const scan = {
    _id: newId(),
    ...fields,
    createdAt,
    expiresAt: fromNow(SCAN_DAYS * DAY),
    openFor: fields.partnerId,
    dueAt: createdAt,
    attempts: 0,
  };
  return Boolean(await unlessDuplicate(scans.insertOne(scan)));
}

export async function cancelScan(database: ScanDatabase, id: string): Promise<void> {
  const open = { _id: id, openFor: { $exists: true } };
  if (await database.scans.findOne(open)) await database.recordDeletions('scans', [id]);
  await database.scans.deleteOne(open);
}

const NOT_RUNNING = { leaseId: 1, leasedAt: 1, progress: 1 } as const;

export async function endScan(
  { scans }: ScanCollections,
  { held }: Lease<ScanDocument>,
  ending: ScanEnding,
): Promise<void> {
  await scans.updateOne(held, { $set: ending, $unset: { ...NOT_RUNNING, openFor: 1, dueAt: 1 } });
}

/** It does not count as an attempt. */
export async function handBackScan(
  { scans }: ScanCollections,
  { held }: Lease<ScanDocument>,
): Promise<void> {
  await scans.updateOne(held, {
    $set: { dueAt: new Date() },
    $inc: { attempts: -1 },
    $unset: NOT_RUNNING,
  });
}

/** The scan is queued first, so a crash between the two writes skips no week. */
export async function queueWeeklyScans(database: ScanCollections): Promise<void> {
  const { scanSchedules } = database;
  for (const { _id, url, nextAt } of await scanSchedules
    .find({ nextAt: { $lte: new Date() } })
    .toArray()) {
    // Behind a scan that staff started, it waits its turn.
    const isQueued =
      (await queueScan(database, { partnerId: _id, url, weekly: true })) ||
      (await database.scans.findOne({ openFor: _id, weekly: true }));
    if (isQueued)
      await scanSchedules.updateOne({ _id, nextAt }, { $set: { nextAt: fromNow(WEEK) } });
  }
}

/** A removed partner's scans and schedule go with it. */
export async function applyScanRetention(
  { scans, scanSchedules }: ScanCollections,
  partnerIds: string[],
): Promise<void> {
  await scanSchedules.deleteMany({ _id: { $nin: partnerIds } });
  await scans.deleteMany({ partnerId: { $nin: partnerIds } });
}
