import type { Collection, Db, IndexDescription } from 'mongodb';

/** What a feature tells the platform about one of its collections. */
export interface CollectionSpec {
  name: string;
  indexes?: IndexDescription[];
  /** False for counters, which are not worth a wait for the disk. */
  journaled?: boolean;
}

export type CollectionSpecs<Collections> = Record<keyof Collections, CollectionSpec>;

/** Lets MongoDB delete each document at its `expiresAt`. */
export const EXPIRY_INDEX: IndexDescription = { key: { expiresAt: 1 }, expireAfterSeconds: 0 };

/** Something that all processes must agree on. Each id belongs to the module that writes it. */
export interface MetaDocument {
  _id: string;
  version?: number;
  /** No other process does this document's job before this time. */
  lockedUntil?: Date;
  key?: string;
  id?: string;
  restoredUpTo?: Record<string, Date>;
  restoredAt?: Date;
  reason?: string;
  handledDays?: number;
  madeAt?: Date;
  path?: string;
  seenAt?: Date;
}

export interface DeletionDocument {
  /** The whole record: see `deletions.ts`. */
  _id: string;
  expiresAt: Date;
}

export interface PlatformCollections {
  meta: Collection<MetaDocument>;
  deletions: Collection<DeletionDocument>;
  /** Written by rate-limiter-flexible. */
  rateLimits: Collection;
}

export const PLATFORM_COLLECTIONS: CollectionSpecs<PlatformCollections> = {
  meta: { name: 'meta' },
  deletions: { name: 'deletions', indexes: [EXPIRY_INDEX] },
  rateLimits: {
    name: 'rate_limits',
    journaled: false,
    indexes: [
      { key: { expire: 1 }, expireAfterSeconds: 0 },
      { key: { key: 1 }, unique: true },
    ],
  },
};

export function openCollections<Collections>(
  db: Db,
  specs: CollectionSpecs<Collections>,
  prefix = '',
): Collections {
  const opened = Object.entries<CollectionSpec>(specs).map(([key, { name, journaled = true }]) => [
    key,
    db.collection(prefix + name, journaled ? {} : { writeConcern: { w: 1, journal: false } }),
  ]);
  return Object.fromEntries(opened) as Collections;
}

/** Runs at every start, so adding an index needs no migration. */
export async function ensureIndexes(db: Db, specs: Record<string, CollectionSpec>): Promise<void> {
  for (const { name, indexes } of Object.values(specs)) {
    if (indexes) await db.collection(name).createIndexes(indexes);
  }
}
