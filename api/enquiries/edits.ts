import pLimit from 'p-limit';
import type { EnquiryOutcome } from '../contract/outcomes';
import type { Status, StatusChange } from '../contract/panel-messages';
import { ApiError } from '../platform/http/api-error';
import type { EnquiryDatabase, MessageDocument } from './collections';
import { recordStep } from './history';
import type { EnquiryParts } from './parts';
import { setStatus } from './status';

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
  { from, to }: Change<Status>,
  actor: string,
): Promise<void> {
  const message =
    (await setStatus(parts, id, to, from, actor)) ?? (await requireMessage(parts.database, id));
  if (message.status !== to) {
    throw conflict('Ktoś przed chwilą zmienił status tej wiadomości. Twojej zmiany nie zapisano.');
  }
  if (from === 'spam') parts.wakeDeliveries?.();
}

/** Each change stands alone. Resolves to the ids of those that could not be made. */
export async function changeStatuses(
  parts: EnquiryParts,
  changes: StatusChange[],
  actor: string,
): Promise<string[]> {
  const skipped: string[] = [];
  const limit = pLimit(CHANGES_AT_ONCE);
  try {
    await limit.map(changes, async ({ id, from, to }) => {
      if ((await setStatus(parts, id, to, from, actor))?.status !== to) skipped.push(id);
    });
  } finally {
    // After a failure nothing more is changed, since staff are shown an error.
    limit.clearQueue();
    parts.wakeDeliveries?.();
  }
  return skipped;
}

/** Null takes the outcome back. */
export async function setOutcome(
  database: EnquiryDatabase,
  id: string,
  outcome: EnquiryOutcome | null,
  actor: string,
): Promise<void> {
  const step = recordStep({ kind: 'outcome', outcome }, actor);
  const { matchedCount } = await database.messages.updateOne(
    { _id: id, status: 'done', outcome: outcome ? { $ne: outcome } : { $exists: true } },
    [{ $set: { outcome: outcome ?? '$$REMOVE', changedAt: '$$NOW', ...step } }],
  );
  if (matchedCount > 0 || (await requireMessage(database, id)).status === 'done') return;
  throw conflict('Wynik można wybrać tylko dla zakończonej sprawy.');
}
