import pLimit from 'p-limit';
import type { Status, StatusChange } from '../contract/panel-messages';
import { ApiError } from '../platform/http/api-error';
import type { EnquiryDatabase, MessageDocument } from './collections';
import type { EnquiryParts } from './parts';
import { setStatus } from './status';

// Each edit is one conditional write of its own field. Edits of different fields all land, and
// one that would overwrite a value its author never saw is refused with a 409.

/** Enough to share a wait for the disk, and few enough to leave connections for new enquiries. */
const CHANGES_AT_ONCE = 10;

interface Change<Value> {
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
): Promise<void> {
  const message =
    (await setStatus(parts, id, to, from)) ?? (await requireMessage(parts.database, id));
  if (message.status !== to) {
    throw conflict('Ktoś przed chwilą zmienił status tej wiadomości. Twojej zmiany nie zapisano.');
  }
  if (from === 'spam') parts.wakeDeliveries?.();
}

/** Each change stands alone. Resolves to the ids of those that could not be made. */
export async function changeStatuses(
  parts: EnquiryParts,
  changes: StatusChange[],
): Promise<string[]> {
  const skipped: string[] = [];
  const limit = pLimit(CHANGES_AT_ONCE);
  try {
    await limit.map(changes, async ({ id, from, to }) => {
      if ((await setStatus(parts, id, to, from))?.status !== to) skipped.push(id);
    });
  } finally {
    // After a failure nothing more is changed, since staff are shown an error.
    limit.clearQueue();
    parts.wakeDeliveries?.();
  }
  return skipped;
}

/** Taking a new message also starts work on it. */
export async function changeAssignee(
  parts: EnquiryParts,
  id: string,
  { from, to }: Change<string | null>,
): Promise<void> {
  const { matchedCount } = await parts.database.messages.updateOne(
    { _id: id, assignee: from ?? { $exists: false } },
    to ? { $set: { assignee: to } } : { $unset: { assignee: true } },
  );
  if (matchedCount > 0) {
    if (to) await setStatus(parts, id, 'in_progress', 'new');
    return;
  }
  const { assignee = null } = await requireMessage(parts.database, id);
  if (assignee === to) return;
  throw conflict(
    assignee
      ? `Tę sprawę prowadzi już ${assignee}. Twojej zmiany nie zapisano.`
      : 'Tej sprawy nikt już nie prowadzi. Twojej zmiany nie zapisano.',
  );
}

/** Marking twice keeps the first time, which is the one that the promise is measured by. */
export async function markAnswered(
  database: EnquiryDatabase,
  id: string,
  answered: boolean,
): Promise<void> {
  const { matchedCount } = await database.messages.updateOne(
    { _id: id },
    {
      ...(answered ? { $min: { answeredAt: new Date() } } : { $unset: { answeredAt: true } }),
      $currentDate: { changedAt: true },
    },
  );
  if (matchedCount === 0) await requireMessage(database, id);
}
