import type { EnquiryOutcome } from '#contract/outcomes';
import { OPEN_STATUSES, type Status } from '#contract/panel-messages';
import { isHeldBack, type HistoryStep, type PipelineChanges } from '#contract/stored-enquiry';
import { waitForDisk } from '#platform/db/durability';
import type { MessageDocument } from './collections';
import { handledDaysInForce } from './handled-days';
import { recordStep } from './history';
import type { EnquiryParts } from './parts';
import { messageExpiry } from './retention';
import { liftMarks, markChanges } from './spam/marks';

/** What a change of status replaces, beside the deliveries. An undo puts these back. */
const REPLACED = ['status', 'doneAt', 'workedAt', 'expiresAt', 'outcome', 'assignee', 'spamKeys'];

const copiesFrom = (path: string): PipelineChanges =>
  Object.fromEntries(REPLACED.map((field) => [field, path + field]));

/** Closing again brings it back. */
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
  const changes: PipelineChanges = {
    status,
    doneAt: status === 'done' ? now : '$$REMOVE',
    workedAt: '$$REMOVE',
    outcome: (status === 'done' && lastOutcome(message)) || '$$REMOVE',
    ...markChanges(message, status),
    expiresAt: messageExpiry({ ...message, status, since: now }, await handledDaysInForce(parts)),
    undo: { at: now, before: copiesFrom('$') },
  };
  if (status === 'spam') return { ...changes, ...deliveryRules.whenMarkedSpam(now) };
  // Spam that is closed without being reopened is passed on to nobody.
  if (status === 'done' || !isHeldBack(message)) return changes;

  const { quarantine } = message;
  if (quarantine && !quarantine.releasedAt) changes['quarantine.releasedAt'] = now;
  // A release sends mail, which cannot be taken back.
  return { ...changes, ...deliveryRules.whenReleased(now), undo: '$$REMOVE' };
}

/** A closed message keeps its assignee, who may have left by the time it is reopened. */
async function stillInCharge(
  parts: EnquiryParts,
  assignee: string | undefined,
  status: Status,
): Promise<string | undefined> {
  if (!assignee || !OPEN_STATUSES.includes(status)) return assignee;
  return (await parts.worksOnEnquiries(assignee)) ? assignee : undefined;
}

interface Move {
  status: Status;
  assignee: string | undefined;
  actor: string | null;
  changes: PipelineChanges;
}

/** Resolves to null if someone has changed the message since it was read. */
function write(
  { database }: EnquiryParts,
  message: MessageDocument,
  { status, assignee, actor, changes }: Move,
): Promise<MessageDocument | null> {
  const steps: HistoryStep[] = [{ kind: 'status', status }];
  if (assignee !== message.assignee) steps.push({ kind: 'assignee', assignee: assignee ?? null });
  const asRead = {
    _id: message._id,
    status: message.status,
    assignee: message.assignee ?? { $exists: false },
    'undo.at': message.undo?.at ?? { $exists: false },
  };
  const $set = {
    ...changes,
    assignee: assignee ? { $literal: assignee } : '$$REMOVE',
    changedAt: '$$NOW',
    ...recordStep(steps, actor),
  };
  return database.messages.findOneAndUpdate(asRead, [{ $set }], { returnDocument: 'after' });
}

/**
 * Sets the status and the matching expiry. A new message belongs to nobody. Marking as spam stops
 * pending mail, and an open status sends what was held back. With `from`, it changes only a message
 * that still has that status. Resolves to the message as it now is, or to null if there is none.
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
    const assignee =
      status === 'new' ? undefined : await stillInCharge(parts, message.assignee, status);
    const changes = await changesFor(parts, message, status);
    const changed = await write(parts, message, { status, assignee, actor, changes });
    if (!changed) continue;
    await liftMarks(database, message, status);
    return changed;
  }
}

/** Puts back what the last change replaced, if it led from `status` to `from`. Resolves as `setStatus` does. */
export async function undoStatus(
  parts: EnquiryParts,
  id: string,
  status: Status,
  from: Status,
  actor: string,
): Promise<MessageDocument | null> {
  const { database, deliveryRules } = parts;
  for (;;) {
    const message = await database.messages.findOne({ _id: id });
    const undo = message?.status === from ? message.undo : undefined;
    const now = new Date();
    // With a date that has passed meanwhile, the undo would delete the message.
    if (!message || undo?.before.status !== status || undo.before.expiresAt <= now) {
      await waitForDisk(database);
      return message;
    }
    const assignee = await stillInCharge(parts, undo.before.assignee, status);
    const changes = {
      ...copiesFrom('$undo.before.'),
      ...(from === 'spam' && deliveryRules.whenMarkUndone(undo.at, now)),
      undo: '$$REMOVE',
    };
    const changed = await write(parts, message, { status, assignee, actor, changes });
    if (changed) return changed;
  }
}
