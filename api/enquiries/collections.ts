import type { Collection } from 'mongodb';
import type { SavedReplyFields } from '#contract/saved-replies';
import type { HistoryEntry, StoredEnquiry } from '#contract/stored-enquiry';
import { EXPIRY_INDEX, type CollectionSpecs } from '#platform/db/collections';
import type { Database } from '#platform/db/database';
import { NEWEST_FIRST } from '#platform/db/paging';

export interface MessageNote {
  id: string;
  author: string;
  text: string;
  createdAt: Date;
}

export interface MessageDocument extends StoredEnquiry {
  /** The address in one canonical spelling, so a GDPR request finds it whatever its case. */
  emailKey: string;
  noticeVersion: string;
  /** The privacy policy in force: the moment of its publication, or the date of ours. Older messages have none. */
  policyVersion?: string;
  /** Finds that policy's exact words. */
  policyHash?: string;
  /** Hashes. A list if it was posted natively, or from the page that such a post returned. */
  idempotency?: { key: string | string[]; contentHash: string };
  /** Folded words for the panel's search. */
  searchTerms: string[];
  /** What later messages are compared by: see `SpamKeys`. */
  spamKeys?: string[];
  expiresAt: Date;
  doneAt?: Date;
  notes?: MessageNote[];
  history?: HistoryEntry[];
  /** The `answeredAt` of a mark that was undone. */
  undoneAnswerAt?: Date;
}

/** A text that staff start replies from. It is about no one client. */
export interface SavedReplyDocument extends SavedReplyFields {
  _id: string;
  revision: number;
}

export interface EnquiryCollections {
  messages: Collection<MessageDocument>;
  savedReplies: Collection<SavedReplyDocument>;
}

export type EnquiryDatabase = Database<EnquiryCollections>;

// Queries name their index. Left to itself, MongoDB reuses the plan of an earlier query of the
// same shape, and what suits a common word or status is a scan of everything for a rare one.

export const BY_STATUS = { status: 1, service: 1, createdAt: -1, _id: -1 } as const;
export const BY_PARTNER = { 'source.partner': 1, status: 1, createdAt: -1, _id: -1 } as const;
export const BY_TERM = { searchTerms: 1, createdAt: -1 } as const;

export const ENQUIRY_COLLECTIONS: CollectionSpecs<EnquiryCollections> = {
  messages: {
    name: 'contact_messages',
    // Each entry that a new message adds slows intake, so an index is sparse where it can be.
    indexes: [
      EXPIRY_INDEX,
      { key: NEWEST_FIRST },
      { key: { emailKey: 1 } },
      { key: { spamKeys: 1 }, sparse: true },
      { key: { 'idempotency.key': 1 }, unique: true, sparse: true },
      { key: BY_STATUS },
      { key: BY_PARTNER, partialFilterExpression: { 'source.partner': { $gt: '' } } },
      { key: BY_TERM },
    ],
  },
  savedReplies: { name: 'saved_replies' },
};
