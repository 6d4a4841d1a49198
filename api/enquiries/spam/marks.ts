import { OPEN_STATUSES, type Status } from '#contract/panel-messages';
import type { PipelineChanges } from '#contract/stored-enquiry';
import type { EnquiryDatabase, MessageDocument } from '../collections';
import { releaseSameText } from './release-same-text';
import { markedKeys, spamKeys } from './spam-keys';

const isRelease = ({ quarantine }: MessageDocument, status: Status): boolean =>
  !!quarantine && !quarantine.releasedAt && OPEN_STATUSES.includes(status);

/** What later messages learn from this one once it has `status`. */
export function markChanges(message: MessageDocument, status: Status): PipelineChanges {
  if (status === 'spam') return { spamKeys: markedKeys(message) };
  const { copy, cleared } = spamKeys(message, message.createdAt);
  const clears = isRelease(message, status) || message.spamKeys?.includes(cleared);
  return { spamKeys: clears ? [copy, cleared] : [copy] };
}

/** A release overrules the marks on its text and sender, and frees others held for that text. */
export async function liftMarks(
  database: EnquiryDatabase,
  before: MessageDocument,
  status: Status,
): Promise<void> {
  if (!isRelease(before, status)) return;
  const marks = { $in: markedKeys(before) };
  await database.messages.updateMany({ spamKeys: marks }, { $pull: { spamKeys: marks } });
  await releaseSameText(database, before._id);
}
