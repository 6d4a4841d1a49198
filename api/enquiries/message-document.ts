import type { Contact } from '../contract/contact-schema';
import type { Status } from '../contract/panel-messages';
import type { Language } from '../contract/language';
import type { SpamSignal } from '../contract/spam';
import type { Deliveries } from '../delivery/state';

export type MessageStatus = Status;

export interface MessageNote {
  id: string;
  author: string;
  text: string;
  createdAt: Date;
}

/** One enquiry in `contact_messages`, with its pending deliveries: one write stores it all. */
export interface MessageDocument extends Contact {
  _id: string;
  createdAt: Date;

  /** The address in one canonical spelling, so a GDPR request finds it whatever its case. */
  emailKey: string;
  lang: Language;
  source: { origin: string; partner: string | null; page: string | null; campaign: string | null };
  noticeVersion: string;
  /** Hashes. A native post has one key for each minute in which it would be a repeat. */
  idempotency?: { key: string | string[]; contentHash: string };
  /** Folded words for the panel's search. */
  searchTerms: string[];
  expiresAt: Date;

  /** A quarantined message has the status `spam`. */
  status: MessageStatus;
  quarantine?: { reasons: SpamSignal[]; digestedAt?: Date; releasedAt?: Date };
  /** Signals too weak for quarantine: the message is passed on with a label. */
  suspicion?: SpamSignal[];
  /** What later messages are compared by: `copy` if passed on, `text` and `sender` if marked. */
  spamKeys?: string[];
  deliveries: Deliveries;

  assignee?: string;
  answeredAt?: Date;
  doneAt?: Date;
  notes?: MessageNote[];
}
