import type { Collection, Db } from 'mongodb';
import type { SessionDocument, UserDocument } from '../staff/documents';
import type {
  AuditDocument,
  ConfirmationCapDocument,
  ConsentReceiptDocument,
  MetaDocument,
  PartnerDocument,
  RefusedOriginDocument,
  ToastCountDocument,
} from './documents';
import type { MessageDocument } from './message-document';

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

export function openCollections(db: Db): Collections {
  return {
    messages: db.collection('contact_messages'),
    partners: db.collection('partners'),
    refusedOrigins: db.collection('refused_origins', UNJOURNALED),
    consentReceipts: db.collection('consent_receipts'),
    toastCounts: db.collection('toast_counts', UNJOURNALED),
    auditLog: db.collection('audit_log'),
    confirmationCaps: db.collection('confirmation_caps'),
    rateLimits: db.collection('rate_limits', UNJOURNALED),
    users: db.collection('users'),
    sessions: db.collection('staff_sessions'),
    meta: db.collection('meta'),
  };
}
