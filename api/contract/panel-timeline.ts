import type { DeliveryProgress, MessageSummary } from './panel-messages';
import type { ReplyFrame } from './panel-replies';
import type { HistoryStep } from './stored-enquiry';

export type TimelineEntry = {
  at: string;
  /** A staff username; null for what the server did by itself. */
  actor: string | null;
} & (
  | HistoryStep
  | { kind: 'note'; id: string; text: string }
  | { kind: 'reply'; id: string; text: string; delivery: DeliveryProgress }
);

export type ReplyEntry = Extract<TimelineEntry, { kind: 'reply' }>;

/** What staff need beside one message. */
export interface MessageContext {
  /** The newest of the same sender's other enquiries, and how many there are. */
  others: MessageSummary[];
  otherCount: number;
  /** Null on a server without SMTP. */
  replyFrame: ReplyFrame | null;
}

export interface Colleague {
  username: string;
  fullName: string | null;
  /** Whether a hand-over reaches them by mail. */
  getsMail: boolean;
}

export interface ColleaguesView {
  colleagues: Colleague[];
}

/** What `username` must know of before replying. Their own reply counts: it may be from another tab. */
export function answersFor(username: string, timeline: TimelineEntry[]): TimelineEntry[] {
  return timeline.filter(
    (entry) =>
      entry.kind === 'reply' ||
      (entry.kind === 'answered' && entry.answered && entry.actor !== username),
  );
}
