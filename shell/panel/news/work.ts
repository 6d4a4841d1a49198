// A note being written. It outlives its screen, so an ended login or a failed save loses nothing.
import { inEachLanguage, type Language } from '#contract/language';
import type { Note, NoteText } from '#contract/news';
import type { NoteView } from '#contract/panel-news';
import { PANEL_API } from '#contract/panel-session';
import { dataClient } from '../../shared/data-client';
import { isStatus } from '../../shared/request';
import { KEPT } from '../data/query-client';
import { request } from '../data/request';
import { forgetKept } from '../data/use-kept';
import { warsawNow } from '../ui/format';
import { PASTED_PICTURES } from './body/addresses';
import { isSame, mergeNotes, type Clash } from './merge';

export const NEWS_URL = `${PANEL_API}/news`;

export const BLANK_TEXT: NoteText = { slug: '', title: '', lead: '', body: '' };

export interface Work {
  note: Note;
  /** What the server has of it. */
  saved: Note;
  /** The server's last answer. A new note has none. */
  view?: NoteView;
  /** Rises when a body is replaced from outside, so that its editor starts afresh. */
  loads: Record<Language, number>;
  /** How often a colleague's changes have come in. */
  merges: number;
  saveError?: Error;
  /** Waits for a choice. Without `theirs`, a colleague has deleted the note. */
  conflict?: { theirs?: NoteView };
}

export const workName = (id: string): string => `note ${id}`;

export const keptWork = (id: string): Work | undefined =>
  dataClient.getQueryData<Work>([KEPT, workName(id)]);

export const forgetWork = (id: string): void => forgetKept(workName(id));

export function updateWork(id: string, update: (work: Work) => Partial<Work>): void {
  dataClient.setQueryData<Work>(
    [KEPT, workName(id)],
    (work) => work && { ...work, ...update(work) },
  );
}

/** With every field, in one order, so that two notes can be compared. */
export function noteIn(given: Partial<Note> = {}): Note {
  const { date = warsawNow().slice(0, 10), pl = BLANK_TEXT, en, author, service, event } = given;
  return { date, pl, en, author, service, event };
}

/** After a failure nobody knows what the server has. */
export const isSaved = ({ note, saved, saveError }: Work): boolean =>
  !saveError && isSame(note, saved);

export function workOn(view?: NoteView, loads = { pl: 0, en: 0 }): Work {
  return { note: noteIn(view), saved: noteIn(view), view, loads, merges: 0 };
}

export function beginWork(id: string, view?: NoteView): void {
  const loads = inEachLanguage((lang) => (keptWork(id)?.loads[lang] ?? 0) + 1);
  dataClient.setQueryData<Work>([KEPT, workName(id)], workOn(view, loads));
}

export function readNote(id: string, mayBeMissing: boolean): Promise<NoteView | undefined> {
  return request<NoteView>('GET', `${NEWS_URL}/${id}`).catch((error: unknown) => {
    if (!mayBeMissing || !isStatus(error, 404)) throw error;
    return undefined;
  });
}

/** Reads the note, at first or again. What is typed and not yet saved wins. */
export async function openWork(id: string, isNew: boolean): Promise<void> {
  const isIdle = (work?: Work) => !work || (!!work.view && isSaved(work));
  if (!isIdle(keptWork(id))) return;
  const view = await readNote(id, isNew);
  const kept = keptWork(id);
  if (!kept) beginWork(id, view);
  else if (isIdle(kept) && view && view.revision > (kept.view?.revision ?? 0))
    settle(id, view, 'theirs');
}

/** The notes whose last changes are in this tab alone. */
export function unsavedNotes(): [id: string, work: Work][] {
  return dataClient.getQueriesData<Work>({ queryKey: [KEPT] }).flatMap(([[, name], work]) => {
    const id = String(name).slice(workName('').length);
    return name === workName(id) && work && !isSaved(work) ? [[id, work]] : [];
  });
}

// On whatever screen the tab is by then.
addEventListener('beforeunload', (event) => {
  const isUploading = dataClient.isMutating({ mutationKey: PASTED_PICTURES }) > 0;
  if (isUploading || unsavedNotes().length > 0) event.preventDefault();
});

const mergeWith = ({ note, saved, view }: Work, theirs: NoteView, winner: 'mine' | 'theirs') =>
  mergeNotes(
    { before: saved, storedBefore: noteIn(view), mine: note, theirs: noteIn(theirs) },
    winner,
  );

export const clashesOf = (work: Work): Clash[] =>
  work.conflict?.theirs ? mergeWith(work, work.conflict.theirs, 'mine').clashes : [];

export function settle(id: string, theirs: NoteView | undefined, winner: 'mine' | 'theirs'): void {
  if (!theirs && winner === 'theirs') return beginWork(id);
  updateWork(id, (work) => {
    const note = theirs ? mergeWith(work, theirs, winner).note : work.note;
    const isNew = (lang: Language) => note[lang]?.body !== work.note[lang]?.body;
    const loads = inEachLanguage((lang) => work.loads[lang] + Number(isNew(lang)));
    return {
      note,
      saved: noteIn(theirs),
      view: theirs,
      loads,
      merges: work.merges + 1,
      conflict: undefined,
    };
  });
}
