import { filesIn } from '#contract/files';
import { LANGUAGES } from '#contract/language';
import { notePath, type ListedNote, type Note } from '#contract/news';
import { momentInWarsaw } from '#platform/warsaw-days';

export const filesOf = (...notes: (Note | undefined)[]): string[] =>
  filesIn(notes.flatMap((note) => [note?.pl.body, note?.en?.body]).join(' '));

export const pathsOf = (note: Note): string[] =>
  LANGUAGES.flatMap((lang) => (note[lang] ? notePath(lang, note[lang].slug) : []));

/** Of a note that has no faults. */
export function listingOf(id: string, note: Note, paths: string[], savedAt: Date): ListedNote {
  const { pl, en, ...fields } = note;
  const texts: ListedNote['texts'] = {};
  for (const lang of LANGUAGES) {
    const { slug = '', title = '', lead = '' } = note[lang] ?? {};
    if (note[lang]) texts[lang] = { slug, title, lead };
  }
  const publishedAt = momentInWarsaw(note.date);
  return {
    ...fields,
    id,
    texts,
    paths,
    files: filesOf(note),
    publishedAt: publishedAt.toJSON(),
    updatedAt: (savedAt > publishedAt ? savedAt : publishedAt).toJSON(),
    eventAt: note.event && momentInWarsaw(note.event.startsAt).toJSON(),
  };
}
