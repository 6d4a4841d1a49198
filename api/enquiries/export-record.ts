import type { Delivery, HistoryEntry, Reply } from '#contract/stored-enquiry';
import type { MessageDocument } from './collections';

export const NOT_EXPORTED = {
  // Each is derived from a field that is exported.
  emailKey: 0,
  spamKeys: 0,
  searchTerms: 0,
  idempotency: 0,
  undo: 0,
  // These say nothing of the sender.
  handOver: 0,
  changedAt: 0,
};

export type ProjectedMessage = Omit<MessageDocument, keyof typeof NOT_EXPORTED>;

type ExportedDelivery = Pick<
  Delivery,
  'state' | 'skipReason' | 'attempts' | 'queuedAt' | 'sentAt' | 'lastError' | 'dueAt'
>;

interface ExportedReply extends Omit<Reply, 'sender' | 'delivery'> {
  sender: { name: string };
  delivery: ExportedDelivery;
}

/** A message as every format of the export sees it. */
export interface ExportRecord extends Omit<ProjectedMessage, 'deliveries' | 'replies'> {
  deliveries: Record<string, ExportedDelivery>;
  replies?: ExportedReply[];
}

/** Fields are picked, not dropped, so that a new one with staff addresses stays out by default. */
function exportedDelivery(delivery: Delivery): ExportedDelivery {
  const { state, skipReason, attempts, queuedAt, sentAt, lastError, dueAt } = delivery;
  return { state, skipReason, attempts, queuedAt, sentAt, lastError, dueAt };
}

/** A file `forSender` leaves the firm, so a username that is an address loses its domain there. */
export function toExportRecord(message: ProjectedMessage, forSender: boolean): ExportRecord {
  const named = (staff: string): string => (forSender ? staff.replace(/@.*/, '') : staff);
  const step = (entry: HistoryEntry): HistoryEntry => ({
    ...entry,
    ...(entry.kind === 'assignee' && entry.assignee && { assignee: named(entry.assignee) }),
    actor: entry.actor && named(entry.actor),
  });
  return {
    ...message,
    assignee: message.assignee && named(message.assignee),
    deliveries: Object.fromEntries(
      Object.entries(message.deliveries).flatMap(([channel, delivery]) =>
        delivery ? [[channel, exportedDelivery(delivery)]] : [],
      ),
    ),
    notes: message.notes?.map((note) => ({ ...note, author: named(note.author) })),
    // The signature stays out too: it usually gives the consultant's address.
    replies: message.replies?.map(({ id, author, text, createdAt, sender, delivery }) => ({
      id,
      author: named(author),
      text,
      createdAt,
      sender: { name: named(sender.name) },
      delivery: exportedDelivery(delivery),
    })),
    history: message.history?.map(step),
  };
}
