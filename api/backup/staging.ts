import type { Db } from 'mongodb';

/** A restore fills collections under this prefix, and gives them their names only at the end. */
export const STAGING_PREFIX = 'restoring.';

export async function listCollections(db: Db): Promise<{ live: string[]; staged: string[] }> {
  const listed = await db.listCollections({ type: 'collection' }, { nameOnly: true }).toArray();
  const names = listed.map(({ name }) => name).filter((name) => !name.startsWith('system.'));
  return {
    live: names.filter((name) => !name.startsWith(STAGING_PREFIX)).sort(),
    staged: names.filter((name) => name.startsWith(STAGING_PREFIX)),
  };
}

export async function dropStaged(db: Db): Promise<void> {
  for (const name of (await listCollections(db)).staged) await db.dropCollection(name);
}

/** Makes the staged collections the whole database. */
export async function promoteStaged(db: Db): Promise<void> {
  const { live, staged } = await listCollections(db);
  for (const name of live) {
    if (!staged.includes(STAGING_PREFIX + name)) await db.dropCollection(name);
  }
  for (const name of staged) {
    const options = { dropTarget: true, writeConcern: db.writeConcern };
    await db.renameCollection(name, name.slice(STAGING_PREFIX.length), options);
  }
}
