import type { SavedReplyView } from '#contract/saved-replies';
import type { EnquiryDatabase } from './collections';
import { conflict } from './edits';

const MAX_SAVED_REPLIES = 100;

export async function listSavedReplies({
  savedReplies,
}: EnquiryDatabase): Promise<SavedReplyView[]> {
  const all = await savedReplies.find().collation({ locale: 'pl' }).sort({ title: 1 }).toArray();
  return all.map(({ _id: id, ...saved }) => ({ id, ...saved }));
}

/** `revision` is that of the copy which was edited, or 0 for a new one. A repeat changes nothing. */
export async function storeSavedReply(
  database: EnquiryDatabase,
  { id, revision, ...fields }: SavedReplyView,
): Promise<void> {
  const { savedReplies } = database;
  if (
    revision === 0 &&
    (await savedReplies.countDocuments({ _id: { $ne: id } })) >= MAX_SAVED_REPLIES
  ) {
    throw conflict(`Szablonów może być najwyżej ${MAX_SAVED_REPLIES}. Usuń nieużywany.`);
  }
  const content = { ...fields, revision: revision + 1 };
  const { matchedCount, upsertedCount } =
    revision === 0
      ? await savedReplies.updateOne({ _id: id }, { $setOnInsert: content }, { upsert: true })
      : await savedReplies.updateOne({ _id: id, revision }, { $set: content });
  const written = revision === 0 ? upsertedCount : matchedCount;
  if (written > 0 || (await savedReplies.findOne({ _id: id, ...fields }))) return;
  throw conflict('Ktoś przed chwilą zmienił albo usunął ten szablon. Twojej zmiany nie zapisano.');
}

export async function removeSavedReply(database: EnquiryDatabase, id: string): Promise<void> {
  await database.recordDeletions('saved_replies', [id]);
  await database.savedReplies.deleteOne({ _id: id });
}
