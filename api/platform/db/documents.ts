import type { ConsentCategories } from '../../contract/consent';
import type { ToastVariant } from '../../contract/toast';

/** In `partners`. */
export interface PartnerDocument {
  /** The name in lower case. */
  _id: string;
  name: string;
  /** Exact origins, or patterns like `https://*.example.com`. Each belongs to one partner. */
  origins: string[];
  createdAt: Date;
}

/** In `refused_origins`: a page that used a widget without being registered. */
export interface RefusedOriginDocument {
  /** The origin. */
  _id: string;
  count: number;
  lastAt: Date;
  expiresAt: Date;
}

/** In `consent_receipts`. */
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

/** In `toast_counts`. */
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

export type AuditAction = 'export_messages' | 'export_person' | 'export_receipts' | 'erase_person';

/** In `audit_log`. It says who did what to how many records, never whose they were. */
export interface AuditDocument {
  _id: string;
  action: AuditAction;
  /** A staff username, or `cli:` and the system user. */
  actor: string;
  count: number;
  createdAt: Date;
  expiresAt: Date;
}

/** In `confirmation_caps`: the messages lately confirmed to one mailbox, or to anyone. */
export interface ConfirmationCapDocument {
  /** A keyed hash of the mailbox, or `hour` or `day` for all mailboxes together. */
  _id: string;
  messageIds: string[];
  expiresAt: Date;
}

/** In `meta`: what all processes must agree on. */
export interface MetaDocument {
  _id: 'format' | 'hash_key' | 'digest' | 'retention' | 'backup';
  version?: number;
  /** No other process migrates, or sends a digest, before this time. */
  lockedUntil?: Date;
  key?: string;
  handledDays?: number;
  /** When the last backup began. */
  madeAt?: Date;
}
