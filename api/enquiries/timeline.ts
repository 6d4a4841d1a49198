import type { DeliveryProgress } from '#contract/panel-messages';
import type { TimelineEntry } from '#contract/panel-timeline';
import type { Delivery } from '#contract/stored-enquiry';
import type { MessageDocument, MessageNote } from './collections';

type Work = Pick<MessageDocument, 'history' | 'notes' | 'replies'>;

/** Everything that staff did with a message, oldest first. */
export function toTimeline({ history = [], notes = [], replies = [] }: Work): TimelineEntry[] {
  const written = ({ id, author, text, createdAt }: MessageNote) => ({
    id,
    text,
    actor: author,
    at: createdAt.toISOString(),
  });
  const entries: TimelineEntry[] = [
    ...notes.map((note) => ({ kind: 'note' as const, ...written(note) })),
    ...replies.map((reply) => ({
      kind: 'reply' as const,
      ...written(reply),
      delivery: toProgress(reply.delivery),
    })),
    ...history.map((entry) => ({ ...entry, at: entry.at.toISOString() })),
  ];
  return entries.sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
}

export function toProgress(delivery: Delivery): DeliveryProgress {
  const { state, attempts, lastError = null, skipReason = null } = delivery;
  return {
    state: state === 'pending' && lastError ? 'retrying' : state,
    attempts,
    sentAt: delivery.sentAt?.toISOString() ?? null,
    nextAttemptAt: delivery.leaseId ? null : (delivery.dueAt?.toISOString() ?? null),
    lastError,
    skipReason,
    partial: state === 'sent' ? lastError !== null : Boolean(delivery.deferred),
  };
}
