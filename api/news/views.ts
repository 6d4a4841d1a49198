// Notes as the panel reads them.
import { LANGUAGES } from '#contract/language';
import { notePath, notePathsOf, type Note } from '#contract/news';
import { NOTE_ROWS_A_PAGE } from '#contract/panel-news';
import type { NoteList, NoteRow, NoteVersion, NoteView } from '#contract/panel-news';
import { foldText } from '#contract/typed-text';
import type { NewsCollections, NoteDocument } from './collections';

const MAX_VERSIONS = 50;

function standingOf({ _id: id, listed, draft }: NoteDocument) {
  const isDue = listed && listed.publishedAt <= new Date().toISOString();
  const state = listed ? (isDue ? 'published' : 'scheduled') : 'draft';
  return { id, state, hasChanges: !!listed && !!draft } as const;
}

export function noteView(document: NoteDocument): NoteView {
  const { draft, live, listed, revision, savedBy, paths } = document;
  return {
    ...((draft ?? live) as Note),
    ...standingOf(document),
    published: !!live,
    revision,
    savedBy,
    paths: listed ? notePathsOf(listed) : {},
    everPublished: LANGUAGES.filter((lang) =>
      paths.some((path) => path.startsWith(notePath(lang, ''))),
    ),
  };
}

function noteRow(document: NoteDocument): NoteRow {
  const { date, service, pl, en, event } = (document.draft ?? document.live) as Note;
  return {
    ...standingOf(document),
    date,
    service,
    title: pl.title,
    hasEnglish: !!en,
    isEvent: !!event,
  };
}

/** Newest first. `search` finds the titles that have each of its words. */
export async function listNotes(
  { notes }: NewsCollections,
  search: string,
  page: number,
): Promise<NoteList> {
  const words = foldText(search).match(/[\p{L}\d]+/gu) ?? [];
  const filter =
    words.length > 0 ? { titles: { $all: words.map((word) => new RegExp(word)) } } : {};
  const [found, total] = await Promise.all([
    notes
      .find(filter, { sort: { date: -1, createdAt: -1 }, limit: NOTE_ROWS_A_PAGE })
      .skip((page - 1) * NOTE_ROWS_A_PAGE)
      .toArray(),
    notes.countDocuments(filter),
  ]);
  return { notes: found.map(noteRow), total };
}

export function listNoteVersions(
  { noteVersions }: NewsCollections,
  noteId: string,
): Promise<NoteVersion[]> {
  return noteVersions
    .find({ noteId }, { sort: { createdAt: -1 }, limit: MAX_VERSIONS })
    .map(({ createdAt, publishedBy, note }) => ({
      publishedAt: createdAt.toJSON(),
      publishedBy,
      note,
    }))
    .toArray();
}

export async function filesOfNews({ notes, noteVersions }: NewsCollections): Promise<string[]> {
  return [...(await notes.distinct('files')), ...(await noteVersions.distinct('files'))];
}
