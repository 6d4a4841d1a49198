import type { Status } from '../../contract/panel-messages';
import type { PipelineChanges } from '../../contract/stored-enquiry';
import type { EnquiryDatabase, MessageDocument } from '../collections';
import { markedKeys, spamKeys } from './spam-keys';

/** What later messages learn from this one once it has `status`. */
export function markChanges(message: MessageDocument, status: Status): PipelineChanges {
  return {
    spamKeys: status === 'spam' ? markedKeys(message) : [spamKeys(message, message.createdAt).copy],
  };
}

/** Releasing a message overrules the marks that held it, or its sender's next would be held too. */
export async function liftMarks(
  { messages }: EnquiryDatabase,
  before: MessageDocument,
  status: Status,
): Promise<void> {
  const wasHeld = before.quarantine && !before.quarantine.releasedAt;
  if (!wasHeld || status === 'done' || status === 'spam') return;
  const marks = { $in: markedKeys(before) };
  await messages.updateMany({ spamKeys: marks }, { $pull: { spamKeys: marks } });
}
