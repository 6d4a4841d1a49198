import { randomBytes } from 'node:crypto';
import { Binary } from 'mongodb';
import { UNUSED_FILE_DAYS } from '#contract/retention';
import type { Database } from '#platform/db/database';
import { DAY, fromNow } from '#platform/time';
import type { FileCollections } from './collections';

/** Gives the new file's name. */
export async function storeFile(
  { files }: FileCollections,
  { ending, bytes }: { ending: string; bytes: Record<string, Buffer> },
  person?: string,
): Promise<string> {
  const _id = randomBytes(12).toString('hex') + ending;
  const parts = Object.entries(bytes).map(([part, buffer]) => [part, new Binary(buffer)] as const);
  await files.insertOne({ _id, bytes: Object.fromEntries(parts), person, createdAt: new Date() });
  return _id;
}

export async function readFilePart(
  { files }: FileCollections,
  name: string,
  part: string,
): Promise<Buffer | undefined> {
  const found = await files.findOne({ _id: name }, { projection: { [`bytes.${part}`]: 1 } });
  const bytes = found?.bytes[part]?.buffer;
  return bytes && Buffer.from(bytes);
}

export async function missingFiles({ files }: FileCollections, names: string[]): Promise<string[]> {
  const present = await files.distinct('_id', { _id: { $in: names } });
  return names.filter((name) => !present.includes(name));
}

export const photosOf = ({ files }: FileCollections, people: string[]): Promise<string[]> =>
  files.distinct('_id', { person: { $in: people } });

/** At once, and so that no restore brings them back. */
export async function eraseFiles(
  database: Database<FileCollections>,
  names: string[],
): Promise<void> {
  await database.recordDeletions('files', names);
  await database.files.deleteMany({ _id: { $in: names } });
}

/** It waits before it deletes: an editor may be about to save, or a restore to add a file's note. */
export async function sweepFiles({ files }: FileCollections, used: Set<string>): Promise<void> {
  const unused = (await files.distinct('_id')).filter((name) => !used.has(name));
  const isUnused = { _id: { $in: unused } };
  await files.updateMany(
    { _id: { $in: [...used] }, unusedSince: { $exists: true } },
    { $unset: { unusedSince: 1 } },
  );
  await files.updateMany(
    { ...isUnused, unusedSince: { $exists: false } },
    { $set: { unusedSince: new Date() } },
  );
  await files.deleteMany({ ...isUnused, unusedSince: { $lte: fromNow(-UNUSED_FILE_DAYS * DAY) } });
}
