import type { Collection, Db } from 'mongodb';
import type { SessionDocument, UserDocument } from '../../auth/collections';
import type {
  AuditDocument,
  ConfirmationCapDocument,
  ConsentReceiptDocument,
  MetaDocument,
  PartnerDocument,
  RefusedOriginDocument,
  ToastCountDocument,
} from './documents';
import type { MessageDocument } from '../../enquiries/message-document';

export interface Collections {
  messages: Collection<MessageDocument>;
  partners: Collection<PartnerDocument>;
  refusedOrigins: Collection<RefusedOriginDocument>;
  consentReceipts: Collection<ConsentReceiptDocument>;
  toastCounts: Collection<ToastCountDocument>;
  auditLog: Collection<AuditDocument>;
  confirmationCaps: Collection<ConfirmationCapDocument>;
  /** Written by rate-limiter-flexible. */
  rateLimits: Collection;
  users: Collection<UserDocument>;
  sessions: Collection<SessionDocument>;
  meta: Collection<MetaDocument>;
}

/** Counters are not worth a wait for the disk. */
const UNJOURNALED = { writeConcern: { w: 1, journal: false } };

export function openCollections(db: Db, prefix = ''): Collections {
  return {
    messages: db.collection(`${prefix}contact_messages`),
    partners: db.collection(`${prefix}partners`),
    refusedOrigins: db.collection(`${prefix}refused_origins`, UNJOURNALED),
    consentReceipts: db.collection(`${prefix}consent_receipts`),
    toastCounts: db.collection(`${prefix}toast_counts`, UNJOURNALED),
    auditLog: db.collection(`${prefix}audit_log`),
    confirmationCaps: db.collection(`${prefix}confirmation_caps`),
    rateLimits: db.collection(`${prefix}rate_limits`, UNJOURNALED),
    users: db.collection(`${prefix}users`),
    sessions: db.collection(`${prefix}staff_sessions`),
    meta: db.collection(`${prefix}meta`),
  };
}
