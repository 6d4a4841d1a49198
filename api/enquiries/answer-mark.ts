import type { EnquiryDatabase } from './collections';
import { conflict, requireMessage } from './edits';
import { recordStep } from './history';
// The mark is for an answer given outside the panel. A reply stops the clock by itself.

const NO_SENT_REPLY = { 'replies.delivery.state': { $ne: 'sent' } };

/**
 * Marking twice keeps the first time, which is the one that the promise is measured by. So does
 * marking after an undo, unless `anew` says that the first mark was a mistake.
 */
export async function markAnswered(
  database: EnquiryDatabase,
  id: string,
  actor: string,
  anew = false,
): Promise<void> {
  const now = new Date();
  const changes = {
    answeredAt: anew ? now : { $ifNull: ['$undoneAnswerAt', now] },
    undoneAnswerAt: '$$REMOVE',
    changedAt: '$$NOW',
    ...recordStep({ kind: 'answered', answered: true }, actor),
  };
  const { matchedCount } = await database.messages.updateOne(
    { _id: id, answeredAt: { $exists: false } },
    [{ $set: changes }],
  );
  if (matchedCount === 0) await requireMessage(database, id);
}

export async function undoAnswerMark(
  database: EnquiryDatabase,
  id: string,
  actor: string,
): Promise<void> {
  const changes = {
    answeredAt: '$$REMOVE',
    undoneAnswerAt: '$answeredAt',
    changedAt: '$$NOW',
    ...recordStep({ kind: 'answered', answered: false }, actor),
  };
  const { matchedCount } = await database.messages.updateOne(
    { _id: id, answeredAt: { $exists: true }, ...NO_SENT_REPLY },
    [{ $set: changes }],
  );
  if (matchedCount > 0 || !(await requireMessage(database, id)).answeredAt) return;
  throw conflict('Odpowiedź wyszła z panelu, więc nie można jej cofnąć.');
}
