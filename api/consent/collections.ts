import type { Collection } from 'mongodb';
import type { ConsentCategories } from '../contract/consent';
import { EXPIRY_INDEX, type CollectionSpecs } from '../platform/db/collections';

export interface ConsentReceiptDocument {
  _id: string;
  categories: ConsentCategories;
  revision: number;
  gpc: boolean;
  /** When the choice was made, by the browser's clock. */
  timestamp: Date;
  origin: string;
  /** The partner's name; null on our own site. */
  partner: string | null;
  createdAt: Date;
  expiresAt: Date;
}

export interface ConsentCollections {
  consentReceipts: Collection<ConsentReceiptDocument>;
}

export const CONSENT_COLLECTIONS: CollectionSpecs<ConsentCollections> = {
  consentReceipts: {
    name: 'consent_receipts',
    indexes: [EXPIRY_INDEX, { key: { origin: 1, createdAt: -1 } }],
  },
};
