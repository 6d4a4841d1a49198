import type { Db } from 'mongodb';

// A backup of an older format is migrated in a working copy, named `migrating.TIME.COLLECTION`.

export async function dropCopies(db: Db, isChosen: (begunAt: number) => boolean): Promise<void> {
  const listed = await db.listCollections({ name: /^migrating\./ }, { nameOnly: true }).toArray();
  const names = listed
    .map(({ name }) => name)
    .filter((name) => isChosen(Number(name.split('.')[1])));
  // `meta` goes first, which tells a restore that is still running that its copy is not whole.
  const metas = names.filter((name) => name.endsWith('.meta'));
  for (const name of new Set([...metas, ...names])) await db.dropCollection(name);
}

/** A restore that was killed leaves its copy, which no erasure would reach. */
export function dropWorkingCopies(db: Db, before: Date): Promise<void> {
  return dropCopies(db, (begunAt) => begunAt < before.getTime());
}
