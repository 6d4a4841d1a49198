import type { Contact } from './contact-fields';
import type { Language } from './language';
import type { EnquiryOutcome } from './outcomes';
import type { SkipReason, Status } from './panel-messages';
import type { SpamSignal } from './spam';
import { UTM_PARAMETERS, type Utm } from './utm';

// A message and its deliveries are one document, so that one write stores both. These types are
// all that the enquiries feature and the delivery feature know of each other.

export interface Delivery {
  /** `pending` with a `lastError` is being retried; `failed` has been given up. */
  state: 'pending' | 'sent' | 'failed' | 'skipped';
  attempts: number;
  /** Retries end three days after this. */
  queuedAt: Date;
  /** When our OAuth secret was last refused. The three days then count from this. */
  blockedAt?: Date;
  /** Only while pending: when a worker may take it. Taking it moves this on, which is the lease. */
  dueAt?: Date;
  leaseId?: string;
  leasedAt?: Date;
  sentAt?: Date;
  /** A code such as `EAUTH 535` or `HTTP 500`; never a server's text, which may quote addresses. */
  lastError?: string;
  /** The addresses still owed a mail that its other recipients already have. */
  deferred?: string[];
  skipReason?: SkipReason;
  /** When a mark as spam stopped it. It goes on if that is undone, or the message is released. */
  pausedAt?: Date;
}

/** By channel. One is absent if it was not set up, is not yet due, or the message is quarantined. */
export type Deliveries = Partial<Record<string, Delivery>>;

/** `reference` and the UTM tags are there only if the page gave them. */
export interface EnquirySource extends Utm {
  origin: string;
  partner: string | null;
  page: string | null;
  campaign: string | null;
  reference?: string;
}

/** A consultant's answer, with all that is needed to send it. */
export interface Reply {
  id: string;
  /** A staff username. */
  author: string;
  text: string;
  createdAt: Date;
  /** The author as the client sees them, at the time of writing. */
  sender: { name: string; address: string | null; signature: string };
  delivery: Delivery;
}

/** One step of the work on an enquiry. Notes and replies are kept in lists of their own. */
export type HistoryStep =
  | { kind: 'status'; status: Status }
  | { kind: 'assignee'; assignee: string | null }
  | { kind: 'answered'; answered: boolean }
  | { kind: 'outcome'; outcome: EnquiryOutcome | null };

/** `actor` is a staff username, or null for what the server did by itself. */
export type HistoryEntry = HistoryStep & { at: Date; actor: string | null };

export interface StoredEnquiry extends Contact {
  _id: string;
  createdAt: Date;
  lang: Language;
  source: EnquirySource;
  /** A quarantined message has the status `spam`, or `done` if it was closed without a release. */
  status: Status;
  quarantine?: { reasons: SpamSignal[]; digestedAt?: Date; releasedAt?: Date };
  /** Signals too weak for quarantine: the message is passed on with a label. */
  suspicion?: SpamSignal[];
  assignee?: string;
  answeredAt?: Date;
  deliveries: Deliveries;
  replies?: Reply[];
  /** Who handed the enquiry over. The `handover` delivery tells its assignee. */
  handOver?: { id: string; by: string };
  /** Only while the status is `done`. */
  outcome?: EnquiryOutcome;
  /** Set by each write that changes `status`, `answeredAt` or `outcome`, so that figures follow. */
  changedAt?: Date;
  expiresAt: Date;
  /** The last work on it since it was closed or became spam. Its retention counts from then. */
  workedAt?: Date;
  /** What the last change of status replaced. Any later work removes it. */
  undo?: { at: Date; before: { status: Status; expiresAt: Date; assignee?: string } };
}

/** Whether opening the message is a release, which sends mail. Spam may have been closed without one. */
export function isHeldBack(message: StoredEnquiry): boolean {
  const { status, quarantine, deliveries, replies = [] } = message;
  if (status !== 'done') return status === 'spam';
  const mail = [...Object.values(deliveries), ...replies.map(({ delivery }) => delivery)];
  return Boolean(quarantine && !quarantine.releasedAt) || mail.some((one) => one?.pausedAt);
}

/** Fields for a `$set` stage of an update pipeline. */
export type PipelineChanges = Record<string, unknown>;

/** What happens to a message's deliveries at each turn of its life. */
export interface DeliveryRules {
  /** The name of every channel, set up or not, in the order in which they are listed. */
  channels: string[];
  /** Those of them whose mail says nothing of the sender, and so is no copy. */
  notices: string[];
  atIntake(now: Date, suspect: boolean): Deliveries;
  /** The delivery of a mail that staff have just caused, or nothing on a server without SMTP. */
  queueMail(now: Date): Delivery | undefined;
  whenMarkedSpam(now: Date): PipelineChanges;
  whenMarkUndone(markedAt: Date, now: Date): PipelineChanges;
  whenReleased(now: Date): PipelineChanges;
}

/** The tags that an enquiry came with, as staff read them. */
export function sourceTags(
  source: Pick<EnquirySource, 'reference' | keyof Utm>,
): [label: string, value: string | null][] {
  const utm = UTM_PARAMETERS.map((name) => source[name]);
  return [
    ['Referencja', source.reference ?? null],
    // Source, medium and campaign, as analytics tools write them.
    ['UTM', utm.some(Boolean) ? utm.map((tag) => tag ?? '–').join(' / ') : null],
  ];
}
