import { hash } from 'node:crypto';
import { DELETION_RECORD_MONTHS } from '#contract/retention';
import { addMonths } from '../time';
import type { DeletionDocument, PlatformCollections } from './collections';

// What is deleted on purpose leaves a record, so that no restore brings it back. The record is
// one line: the kind of thing, a hash of its id (which may be a name), and the time.

const LINE = /^(\w+ [\w-]{22}) (\d{4}-\d\d-\d\dT[\d:.]{12}Z)$/;

const keyOf = (kind: string, id: string): string =>
  `${kind} ${hash('sha256', id, 'base64url').slice(0, 22)}`;

export function deletionLines(kind: string, ids: string[]): string[] {
  return ids.map((id) => `${keyOf(kind, id)} ${new Date().toISOString()}`);
}

/** Leaves out a line that was cut short, or is past its retention period. */
export function parseDeletions(lines: string[]): DeletionDocument[] {
  return lines
    .map((_id) => {
      const deletedAt = new Date(LINE.exec(_id)?.[2] ?? 0);
      return { _id, expiresAt: addMonths(deletedAt, DELETION_RECORD_MONTHS) };
    })
    .filter(({ expiresAt }) => expiresAt > new Date());
}

export async function storeDeletions(
  { deletions }: PlatformCollections,
  documents: DeletionDocument[],
): Promise<void> {
  const writes = documents.map(({ _id, expiresAt }) => ({
    updateOne: { filter: { _id }, update: { $set: { expiresAt } }, upsert: true },
  }));
  if (writes.length > 0) await deletions.bulkWrite(writes);
}

export async function listDeletions({ deletions }: PlatformCollections): Promise<string[]> {
  return (await deletions.find().sort({ _id: 1 }).toArray()).map(({ _id }) => _id);
}

/** Give `since` for an id that may be used again: an earlier deletion was of something else. */
export type WasDeleted = (kind: string, id: string, since?: Date) => boolean;

export async function readDeletions(collections: PlatformCollections): Promise<WasDeleted> {
  // The lines are sorted, so the latest deletion of each id wins.
  const lines = (await listDeletions(collections)).map((line) => LINE.exec(line) ?? []);
  const latest = new Map(lines.map(([, key, time]) => [key, time]));
  return (kind, id, since = new Date(0)) => Date.parse(latest.get(keyOf(kind, id)) ?? '') >= +since;
}
