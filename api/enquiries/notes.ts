import type { EnquiryDatabase, MessageNote } from './collections';
import { conflict, requireMessage } from './edits';
import { staffTextTerms } from './search/search-terms';

/** Keeps a message far below MongoDB's 16 MB. */
export const MAX_NOTES = 200;

/** A repeat with the same id and text is stored once. */
export async function addNote(
  database: EnquiryDatabase,
  id: string,
  note: MessageNote,
): Promise<void> {
  const { matchedCount } = await database.messages.updateOne(
    { _id: id, 'notes.id': { $ne: note.id }, [`notes.${MAX_NOTES - 1}`]: { $exists: false } },
    { $push: { notes: note }, $addToSet: { searchTerms: { $each: staffTextTerms(note.text) } } },
  );
  if (matchedCount > 0) return;
  const stored = (await requireMessage(database, id)).notes?.find((other) => other.id === note.id);
  if (!stored) throw conflict(`Wiadomość może mieć najwyżej ${MAX_NOTES} notatek.`);
  if (stored.text !== note.text) throw conflict('Inna notatka ma już ten identyfikator.');
}
