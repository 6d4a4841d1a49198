import pLimit from 'p-limit';
import { OUTCOME_LABELS, type EnquiryOutcome } from '#contract/outcomes';
import type { Status, StatusChange, StatusChangesView } from '#contract/panel-messages';
import { ApiError } from '#platform/http/api-error';
import type { EnquiryDatabase, MessageDocument } from './collections';
import { recordStep } from './history';
import type { EnquiryParts } from './parts';
import { setStatus, undoStatus } from './status';

// Each edit is one conditional write of its own field. Edits of different fields all land, and
// one that would overwrite a value its author never saw is refused with a 409.

/** Enough to share a wait for the disk, and few enough to leave connections for new enquiries. */
const CHANGES_AT_ONCE = 10;

export interface Change<Value> {
  from: Value;
  to: Value;
}

export function conflict(message: string): ApiError {
  return new ApiError('conflict', { message });
}

export async function requireMessage(
  { messages }: EnquiryDatabase,
  id: string,
): Promise<MessageDocument> {
  const message = await messages.findOne({ _id: id });
  if (message) return message;
  throw new ApiError('not_found', { message: 'Tej wiadomości już nie ma.' });
}

export async function changeStatus(
  parts: EnquiryParts,
  id: string,
  { from, to, undo }: Change<Status> & { undo?: boolean },
  actor: string,
): Promise<void> {
  const move = undo ? undoStatus : setStatus;
  const message =
    (await move(parts, id, to, from, actor)) ?? (await requireMessage(parts.database, id));
  if (message.status !== to) {
    throw conflict(
      undo
        ? 'Tej zmiany nie można już cofnąć, bo sprawa zmieniła się od tamtej pory.'
        : 'Ktoś przed chwilą zmienił status tej wiadomości. Twojej zmiany nie zapisano.',
    );
  }
  parts.wakeDeliveries?.();
}

/** Each change stands alone. */
export async function changeStatuses(
  parts: EnquiryParts,
  changes: StatusChange[],
  actor: string,
  undo = false,
): Promise<StatusChangesView> {
  const move = undo ? undoStatus : setStatus;
  const skipped: string[] = [];
  const expiries: string[] = [];
  const limit = pLimit(CHANGES_AT_ONCE);
  try {
    await limit.map(changes, async ({ id, from, to }) => {
      const message = await move(parts, id, to, from, actor);
      if (message?.status === to) expiries.push(message.expiresAt.toISOString());
      else skipped.push(id);
    });
  } finally {
    // After a failure nothing more is changed, since staff are shown an error.
    limit.clearQueue();
    parts.wakeDeliveries?.();
  }
  return { skipped, firstExpiresAt: expiries.sort()[0] ?? null };
}

/** Null takes the outcome back. With `from`, it replaces only that one. */
export async function setOutcome(
  database: EnquiryDatabase,
  id: string,
  { from, outcome }: { from?: EnquiryOutcome | null; outcome: EnquiryOutcome | null },
  actor: string,
): Promise<void> {
  const step = recordStep({ kind: 'outcome', outcome }, actor);
  const replaced: object = { $ne: outcome, ...(from !== undefined && { $eq: from }) };
  const { matchedCount } = await database.messages.updateOne(
    { _id: id, status: 'done', outcome: replaced },
    [{ $set: { outcome: outcome ?? '$$REMOVE', changedAt: '$$NOW', ...step } }],
  );
  if (matchedCount > 0) return;
  const { status, outcome: present = null } = await requireMessage(database, id);
  if (status !== 'done') throw conflict('Wynik można wybrać tylko dla zakończonej sprawy.');
  if (present === outcome) return;
  const happened = present ? `wybrał wynik „${OUTCOME_LABELS[present]}”` : 'usunął wynik';
  throw conflict(`Ktoś przed chwilą ${happened}. Twojej zmiany nie zapisano.`);
}
