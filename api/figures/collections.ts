import type { Collection } from 'mongodb';
import type { StoredEnquiry } from '#contract/stored-enquiry';
import type { CollectionSpecs } from '#platform/db/collections';
import type { Database } from '#platform/db/database';

/** The figures of the documents that one collection received on one day. */
export interface DayDocument {
  /** The source and the day. */
  _id: string;
  source: string;
  /** In Warsaw, as YYYY-MM-DD. */
  day: string;
  /** From this time on, retention may have taken one of them. */
  firstExpiry: Date | null;
  /** No count replaces one that began later. */
  countedAt: Date;
  figures: unknown;
}

/** The stored days of the collection `_id` hold everything up to `at`. */
export interface CheckpointDocument {
  _id: string;
  at: Date;
  /** Changes at midnight, and when a release defines the figures anew. */
  edition: string;
}

export interface FigureCollections {
  figureDays: Collection<DayDocument>;
  figureCheckpoints: Collection<CheckpointDocument>;
  /** The messages themselves, which this feature only reads. */
  countedMessages: Collection<StoredEnquiry>;
  /** The receipts themselves, likewise. */
  countedReceipts: Collection;
}

export const BY_CHANGE = { changedAt: 1 } as const;

export const FIGURE_COLLECTIONS: CollectionSpecs<FigureCollections> = {
  figureDays: {
    name: 'figure_days',
    journaled: false,
    indexes: [{ key: { source: 1, day: 1, firstExpiry: 1 } }],
  },
  figureCheckpoints: { name: 'figure_checkpoints', journaled: false },
  countedMessages: { name: 'contact_messages', indexes: [{ key: BY_CHANGE, sparse: true }] },
  countedReceipts: { name: 'consent_receipts', indexes: [{ key: { createdAt: -1 } }] },
};

export type FigureDatabase = Database<FigureCollections>;
