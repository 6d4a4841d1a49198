import { hash } from 'node:crypto';
import type { MetaDocument, PlatformCollections } from '../platform/db/collections';

// A database is known by its hash key, which its first start makes and its backups carry.

export interface Identity {
  id: string;
  /** Its own id, and the id of every database whose backup was restored into it. */
  holds: string[];
}

export function identityOf({ key, restoredFrom = [] }: Partial<MetaDocument>): Identity {
  const id = hash('sha256', `database ${key}`).slice(0, 8);
  return { id, holds: [id, ...restoredFrom] };
}

export async function readIdentity({ meta }: PlatformCollections): Promise<Identity> {
  return identityOf((await meta.findOne({ _id: 'hash_key' })) ?? {});
}

/** The key of a first start gives way to the backup's, so that the database goes on as that one. */
export async function adoptIdentity(
  database: PlatformCollections,
  restored: MetaDocument,
): Promise<void> {
  const [own, other] = [await readIdentity(database), identityOf(restored)];
  await database.meta.updateOne(
    { _id: 'hash_key' },
    {
      $addToSet: { restoredFrom: { $each: [own.id, ...other.holds] } },
      ...(!own.holds.includes(other.id) && { $set: { key: restored.key } }),
    },
  );
}
