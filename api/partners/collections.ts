import type { Collection } from 'mongodb';
import type { ToastVariant } from '#contract/browser-api';
import { EXPIRY_INDEX, type CollectionSpecs } from '#platform/db/collections';

export interface PartnerDocument {
  /** Its first name, in lower case. */
  _id: string;
  name: string;
  /** Every name that it has had, in lower case: a link to its form may carry any of them. */
  nameKeys?: string[];
  /** Only while some of its records may still be under one of the names in `from`. */
  renaming?: { from: string[]; at: Date };
  /** Exact origins, or patterns like `https://*.example.com`. Each belongs to one partner. */
  origins: string[];
  createdAt: Date;
}

/** A page that used a widget without being registered. */
export interface RefusedOriginDocument {
  /** The origin. */
  _id: string;
  count: number;
  lastAt: Date;
  expiresAt: Date;
}

export interface ToastCountDocument {
  _id: string;
  /** The date in Warsaw, as YYYY-MM-DD. */
  day: string;
  origin: string;
  partner: string | null;
  variant: ToastVariant;
  count: number;
  expiresAt: Date;
}

export interface PartnerCollections {
  partners: Collection<PartnerDocument>;
  refusedOrigins: Collection<RefusedOriginDocument>;
  toastCounts: Collection<ToastCountDocument>;
}

export const PARTNER_COLLECTIONS: CollectionSpecs<PartnerCollections> = {
  partners: {
    name: 'partners',
    indexes: [
      { key: { origins: 1 }, unique: true },
      { key: { nameKeys: 1 }, unique: true, sparse: true },
    ],
  },
  refusedOrigins: { name: 'refused_origins', journaled: false, indexes: [EXPIRY_INDEX] },
  toastCounts: { name: 'toast_counts', journaled: false, indexes: [EXPIRY_INDEX] },
};
