import type { EnquiryOutcome } from '../contract/outcomes';
import { OPEN_STATUSES, type Status } from '../contract/panel-messages';
import type { PipelineChanges } from '../contract/stored-enquiry';
import { waitForDisk } from '../platform/db/durability';
import type { MessageDocument } from './collections';
import { handledDaysInForce } from './handled-days';
import { recordStep } from './history';
import type { EnquiryParts } from './parts';
import { messageExpiry } from './retention';
import { liftMarks, markChanges } from './spam/marks';

/** Closing again brings it back, so that undoing a reopening loses nothing. */
function lastOutcome({ history = [] }: MessageDocument): EnquiryOutcome | null {
  return history.findLast((entry) => entry.kind === 'outcome')?.outcome ?? null;
}

async function changesFor(
  parts: EnquiryParts,
  message: MessageDocument,
  status: Status,
): Promise<PipelineChanges> {
  const { deliveryRules } = parts;
  const now = new Date();
  const { createdAt, quarantine, deliveries } = message;
  const changes: PipelineChanges = {
    status,
    changedAt: '$$NOW',
    doneAt: status === 'done' ? now : '$$REMOVE',
    outcome: (status === 'done' && lastOutcome(message)) || '$$REMOVE',
    ...markChanges(message, status),
    expiresAt: messageExpiry({ createdAt, status, since: now }, await handledDaysInForce(parts)),
  };
  if (status === 'spam') return { ...changes, ...deliveryRules.whenMarkedSpam() };
  if (message.status !== 'spam') return changes;

  if (quarantine && !quarantine.releasedAt) changes['quarantine.releasedAt'] = now;
  // Spam that is closed without being reopened is passed on to nobody.
  if (status === 'done') return changes;
  return { ...changes, ...deliveryRules.whenReleased(deliveries, now) };
}

/** A closed message keeps its assignee, who may have left by the time it is reopened. */
async function returnsToNobody(
  parts: EnquiryParts,
  { status: from, assignee }: MessageDocument,
  to: Status,
): Promise<boolean> {
  if (!assignee || OPEN_STATUSES.includes(from) || !OPEN_STATUSES.includes(to)) return false;
  return !(await parts.worksOnEnquiries(assignee));
}

/**
 * Sets the status and the matching expiry. Marking as spam stops pending deliveries; moving from
 * spam to an open status queues those held back. With `from`, it changes only a message that still has that status.
 * Resolves to the message as it now is, changed or not, or to null if there is none.
 */
export async function setStatus(
  parts: EnquiryParts,
  id: string,
  status: Status,
  from?: Status,
  actor: string | null = null,
): Promise<MessageDocument | null> {
  const { database } = parts;
  for (;;) {
    const message = await database.messages.findOne({ _id: id });
    if (!message || message.status === status || (from && message.status !== from)) {
      await waitForDisk(database);
      return message;
    }
    const changed = await database.messages.findOneAndUpdate(
      { _id: id, status: message.status },
      [
        {
          $set: {
            ...(await changesFor(parts, message, status)),
            ...((await returnsToNobody(parts, message, status)) && { assignee: '$$REMOVE' }),
            ...recordStep({ kind: 'status', status }, actor),
          },
        },
      ],
      { returnDocument: 'after' },
    );
    if (!changed) continue;
    await liftMarks(database, message, status);
    return changed;
  }
}
