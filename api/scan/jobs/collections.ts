import type { Binary, Collection } from 'mongodb';
import type { ScanFailure, ScanSummary } from '#contract/panel-scans';
import type { ScanProgress } from '#contract/scan';
import { EXPIRY_INDEX, type CollectionSpecs } from '#platform/db/collections';
import type { Database } from '#platform/db/database';

/** Something that a weekly mail reports the first time that it is seen. */
export interface Concern {
  kind: 'leak' | 'undeclared' | 'question' | 'unfinished';
  /** Of an unfinished scan, the reason of a gap or of its failure. */
  name: string;
}

export interface ScanDocument {
  _id: string;
  /** The partner's id, which a rename keeps. */
  partnerId: string;
  url: string;
  weekly: boolean;
  createdAt: Date;
  expiresAt: Date;
  /** The partner's id again, only until the scan has ended: so a partner has one at a time. */
  openFor?: string;
  /** When a server may take it. One that is running keeps moving this on. */
  dueAt?: Date;
  leaseId?: string;
  leasedAt?: Date;
  attempts: number;
  progress?: ScanProgress;
  failure?: ScanFailure;
  summary?: ScanSummary;
  /** The whole report, as JSON in gzip. */
  report?: Binary;
  concerns?: Concern[];
  /** Those of a weekly scan that are new, and when to try to mail them. */
  news?: Concern[];
  mailDueAt?: Date;
}

export interface ScanScheduleDocument {
  /** The partner's id. */
  _id: string;
  url: string;
  nextAt: Date;
  /** The account that turned it on, and gets the mail. */
  username: string;
}

export interface ScanCollections {
  scans: Collection<ScanDocument>;
  scanSchedules: Collection<ScanScheduleDocument>;
}

export type ScanDatabase = Database<ScanCollections>;

export const SCAN_COLLECTIONS: CollectionSpecs<ScanCollections> = {
  scans: {
    name: 'scans',
    indexes: [
      EXPIRY_INDEX,
      { key: { partnerId: 1, createdAt: -1 } },
      { key: { openFor: 1 }, unique: true, sparse: true },
      { key: { dueAt: 1 }, sparse: true },
      { key: { mailDueAt: 1 }, sparse: true },
    ],
  },
  scanSchedules: { name: 'scan_schedules' },
};
