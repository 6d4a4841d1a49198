// A note being written. It outlives its screen, so an ended login or a failed save loses nothing.
import { LANGUAGES } from '#contract/language';
import type { Note, NoteText } from '#contract/news';
import type { NoteView } from '#contract/panel-news';
import { PANEL_API } from '#contract/panel-session';
import { dataClient } from '../../shared/data-client';
import { isStatus } from '../../shared/request';
import { KEPT } from '../data/query-client';
import { request } from '../data/request';
import { forgetKept } from '../data/use-kept';
import { warsawNow } from '../ui/format';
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
  loads: number;
  /** Waits for a choice. Without `theirs`, a colleague has deleted the note. */
  conflict?: { theirs?: NoteView; clashes: Clash[] };
}

export const workName = (id: string): string => `note ${id}`;

const keptWork = (id: string) => dataClient.getQueryData<Work>([KEPT, workName(id)]);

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

export const isSaved = ({ note, saved }: Work): boolean => isSame(note, saved);

export function beginWork(id: string, view?: NoteView): void {
  const note = noteIn(view);
  const loads = (keptWork(id)?.loads ?? 0) + 1;
  dataClient.setQueryData<Work>([KEPT, workName(id)], { note, saved: note, view, loads });
}

function readNote(id: string, mayBeMissing: boolean): Promise<NoteView | undefined> {
  return request<NoteView>('GET', `${NEWS_URL}/${id}`).catch((error: unknown) => {
    if (!mayBeMissing || !isStatus(error, 404)) throw error;
    return undefined;
  });
}

/** What is typed and not yet saved wins over the server's note. */
export async function openWork(id: string, isNew: boolean): Promise<void> {
  const kept = keptWork(id);
  if (!kept || (kept.view && isSaved(kept))) beginWork(id, await readNote(id, isNew));
}

/** The notes whose last changes are in this tab alone. */
export function unsavedNotes(): [id: string, note: Note][] {
  return dataClient.getQueriesData<Work>({ queryKey: [KEPT] }).flatMap(([[, name], work]) => {
    const id = String(name).slice(workName('').length);
    return name === workName(id) && work && !isSaved(work) ? [[id, work.note]] : [];
  });
}

// On whatever screen the tab is by then.
addEventListener('beforeunload', (event) => unsavedNotes().length > 0 && event.preventDefault());

const mergeWith = ({ note, saved, view }: Work, theirs: NoteView, winner: 'mine' | 'theirs') =>
  mergeNotes(
    { before: saved, storedBefore: noteIn(view), mine: note, theirs: noteIn(theirs) },
    winner,
  );

export function settle(id: string, theirs: NoteView | undefined, winner: 'mine' | 'theirs'): void {
  if (!theirs && winner === 'theirs') return beginWork(id);
  updateWork(id, (work) => {
    const note = theirs ? mergeWith(work, theirs, winner).note : work.note;
    const hasNewBody = LANGUAGES.some((lang) => note[lang]?.body !== work.note[lang]?.body);
    const loads = work.loads + Number(hasNewBody);
    return { note, saved: noteIn(theirs), view: theirs, loads, conflict: undefined };
  });
}

export type Action = 'save' | 'publish' | 'withdraw';

export async function sendNote(id: string, action: Action): Promise<void> {
  const work = keptWork(id);
  if (!work || (action === 'save' && (isSaved(work) || work.conflict))) return;
  const url = `${NEWS_URL}/${id}`;
  const fields = { ...work.note, revision: work.view?.revision ?? 0 };
  try {
    const view = await (action === 'save'
      ? request<NoteView>('PUT', `${url}/draft`, fields)
      : request<NoteView>('PUT', url, { ...fields, published: action === 'publish' }));
    updateWork(id, () => ({ view, saved: work.note }));
  } catch (error) {
    if (!isStatus(error, 409)) throw error;
    const theirs = await readNote(id, true);
    const clashes = theirs ? mergeWith(keptWork(id) ?? work, theirs, 'mine').clashes : [];
    if (theirs && clashes.length === 0) settle(id, theirs, 'mine');
    else updateWork(id, () => ({ conflict: { theirs, clashes } }));
    // Nobody publishes what they have not seen.
    if (action !== 'save') throw error;
  }
}
