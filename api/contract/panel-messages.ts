import type { Language } from './language';
import type { Service } from './services';

export const MESSAGE_STATUSES = ['new', 'in_progress', 'done', 'spam'] as const;
export type Status = (typeof MESSAGE_STATUSES)[number];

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

export interface MessageFilter {
  status?: StatusFilter;
  service?: Service | 'none';
  source?: string;
  /** Days in Warsaw as YYYY-MM-DD, both included. */
  from?: string;
  to?: string;
}

export type ExportFormat = 'csv' | 'json';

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
  deliveryFailed: boolean;
  noteCount: number;
}

export interface MessagePage {
  messages: MessageSummary[];
  nextCursor: string | null;
}

export type MessageCounts = Record<'overdue' | 'mine' | 'new' | 'in_progress', number>;

export interface NoteView {
  id: string;
  author: string;
  text: string;
  createdAt: string;
}

export type DeliveryChannel = 'staff' | 'confirmation' | 'webhook' | 'reminder';
export type QuarantineReason =
  'trap' | 'many_links' | 'link_markup' | 'link_in_name' | 'spam_words';

export interface DeliveryView {
  channel: DeliveryChannel;
  /** `retrying` is pending after an error; `failed` has been given up. */
  state: 'pending' | 'retrying' | 'sent' | 'failed' | 'skipped';
  attempts: number;
  sentAt: string | null;
  nextAttemptAt: string | null;
  lastError: string | null;
  skipReason: 'spam' | 'answered' | 'recipient_cap' | null;
}

export interface MessageDetail extends MessageSummary {
  message: string;
  lang: Language;
  origin: string;
  page: string | null;
  campaign: string | null;
  /** Why the message is held back; null unless it is in quarantine now. */
  quarantineReasons: QuarantineReason[] | null;
  deliveries: DeliveryView[];
  notes: NoteView[];
}
