import { hash } from 'node:crypto';
import type { MetaDocument, PlatformCollections } from '#platform/db/collections';

// Each database has an id, which its backups carry: a hash of the key that its first start made.

export interface Identity {
  id: string;
  /** By the id of another database, the time of its newest backup that was restored here. */
  restoredUpTo: Record<string, Date>;
  /** When one of those was last restored. */
  restoredAt?: Date;
}

export function identityOf({
  key,
  id = hash('sha256', `database ${key}`).slice(0, 8),
  restoredUpTo = {},
  restoredAt,
}: Partial<MetaDocument>): Identity {
  return { id, restoredUpTo, restoredAt };
}

export async function readIdentity({ meta }: PlatformCollections): Promise<Identity> {
  return identityOf((await meta.findOne({ _id: 'hash_key' })) ?? {});
}

/** Whether the database has all that such a backup does, or has deleted it itself. */
export function holds(
  { id, restoredUpTo }: Identity,
  { databaseId, madeAt }: { databaseId: string; madeAt: Date },
): boolean {
  return databaseId === id || madeAt <= (restoredUpTo[databaseId] ?? 0);
}

/** Notes a finished restore. The hash key of a first start gives way to the backup's. */
export async function recordRestore(
  database: PlatformCollections,
  hashKey: MetaDocument,
  madeAt: Date,
): Promise<void> {
  const [own, other] = [await readIdentity(database), identityOf(hashKey)];
  if (holds(own, { databaseId: other.id, madeAt })) return;
  const times = Object.entries({ ...other.restoredUpTo, [other.id]: madeAt });
  const key = other.id in own.restoredUpTo ? {} : { key: hashKey.key };
  await database.meta.updateOne(
    { _id: 'hash_key' },
    {
      $set: { ...key, id: own.id, restoredAt: new Date() },
      $max: Object.fromEntries(times.map(([id, time]) => [`restoredUpTo.${id}`, time])),
    },
  );
}
