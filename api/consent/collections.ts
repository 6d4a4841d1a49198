import type { Collection } from 'mongodb';
import type { ConsentReceipt } from '#contract/consent';
import { EXPIRY_INDEX, type CollectionSpecs } from '#platform/db/collections';

export interface ConsentReceiptDocument extends Omit<ConsentReceipt, 'id' | 'timestamp' | 'texts'> {
  _id: string;
  /** When the choice was made, by the browser's clock. */
  timestamp: Date;
  /** Of the words that the browser sent. It stays even if they could not be stored. */
  textsHash?: string;
  origin: string;
  /** The partner's name; null on our own site. */
  partner: string | null;
  createdAt: Date;
  expiresAt: Date;
}

/** The words of one view of a banner, as one site's visitors were shown them. */
export interface ShownTextsDocument {
  /** The origin and the hash. */
  _id: string;
  origin: string;
  /** An origin has only so many, and no two of its documents share one. */
  slot: number;
  partner: string | null;
  texts: Record<string, string>;
  /** Not before the last receipt that cites it. */
  expiresAt: Date;
}

export interface ConsentCollections {
  consentReceipts: Collection<ConsentReceiptDocument>;
  consentTexts: Collection<ShownTextsDocument>;
}

export const CONSENT_COLLECTIONS: CollectionSpecs<ConsentCollections> = {
  consentReceipts: {
    name: 'consent_receipts',
    indexes: [
      EXPIRY_INDEX,
      { key: { origin: 1, createdAt: -1 } },
      { key: { previous: 1 }, sparse: true },
    ],
  },
  consentTexts: {
    name: 'consent_texts',
    indexes: [EXPIRY_INDEX, { key: { origin: 1, slot: 1 }, unique: true }, { key: { partner: 1 } }],
  },
};
