import type { EnquiryOutcome } from './outcomes';
import type { Service } from './services';
import type { SpamSignal } from './spam';

export const MESSAGE_STATUSES = ['new', 'in_progress', 'done', 'spam'] as const;
export type Status = (typeof MESSAGE_STATUSES)[number];

export const STATUS_NAMES: Record<Status, string> = {
  new: 'Nowa',
  in_progress: 'W toku',
  done: 'Zakończona',
  spam: 'Spam',
};

/** A status, or `inbox` (all but spam), `overdue` or `mine` (open, and taken by the caller). */
export const STATUS_FILTERS = ['inbox', 'overdue', 'mine', ...MESSAGE_STATUSES] as const;
export type StatusFilter = (typeof STATUS_FILTERS)[number];

export const OPEN_STATUSES: readonly Status[] = ['new', 'in_progress'];

/** The `source` filter is this for our own site, or the prefix followed by a partner's name. */
export const OWN_SITE = 'site';
export const PARTNER_SOURCE_PREFIX = 'partner:';

export const PAGE_SIZE = 25;
/** Counting stops here, so that it costs the same however large the backlog. */
export const COUNT_CAP = 1000;
export const MAX_SEARCH_LENGTH = 300;
export const MAX_NOTE_LENGTH = 4000;
export const MAX_STATUS_CHANGES = 500;

export interface StatusChange {
  id: string;
  from: Status;
  to: Status;
}

export interface StatusChangesView {
  /** The ids of messages that are gone, or that someone has meanwhile given a third status. */
  skipped: string[];
  /** When the first of the others is to be deleted. */
  firstExpiresAt: string | null;
}

export interface MessageFilter {
  status?: StatusFilter;
  service?: Service | 'none';
  source?: string;
  /** Days in Warsaw as YYYY-MM-DD, both included. */
  from?: string;
  to?: string;
}

/** `csv` is for programs; `csv-pl` is for people, in Polish and in Warsaw time. */
export const EXPORT_FORMATS = ['csv', 'csv-pl', 'json'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface MessageSummary {
  id: string;
  firstName: string;
  lastName: string;
  email: string;
  company: string | null;
  service: Service | null;
  excerpt: string;
  createdAt: string;
  status: Status;
  partner: string | null;
  assignee: string | null;
  answeredAt: string | null;
  expiresAt: string;
  /** Giving it an open status is a release, which sends the mail that was held back. */
  heldBack: boolean;
  deliveryFailed: boolean;
  noteCount: number;
  /** Why the message may be spam, though it was passed on; null if it looks ordinary. */
  suspicion: SpamSignal[] | null;
  outcome: EnquiryOutcome | null;
  /** The state of a reply that the mail server has not taken, while that still needs attention. */
  unsentReply: 'pending' | 'retrying' | 'failed' | null;
}

export interface MessagePage {
  messages: MessageSummary[];
  nextCursor: string | null;
}

export type MessageCounts = Record<'overdue' | 'mine' | 'new' | 'in_progress', number>;

/** Why a delivery was left out on purpose. */
export type SkipReason =
  | 'spam'
  | 'suspect'
  | 'answered'
  | 'recipient_cap'
  | 'overall_cap'
  | 'cancelled'
  | 'outdated'
  | 'restored';

export interface DeliveryProgress {
  /** `retrying` is pending after an error; `failed` has been given up. */
  state: 'pending' | 'retrying' | 'sent' | 'failed' | 'skipped';
  attempts: number;
  sentAt: string | null;
  nextAttemptAt: string | null;
  lastError: string | null;
  skipReason: SkipReason | null;
  /** Some recipients have the mail, and `lastError` is about the others. */
  partial: boolean;
}

export interface DeliveryView extends DeliveryProgress {
  channel: string;
  /** The channel in the words that staff read. */
  label: string;
}
