// A note being written. It outlives its screen, so an ended login or a failed save loses nothing.
import { inEachLanguage, type Language } from '#contract/language';
import { slugOf, type Note, type NoteText } from '#contract/news';
import type { NoteView } from '#contract/panel-news';
import { PANEL_API } from '#contract/panel-session';
import { dataClient } from '../../shared/data-client';
import { isStatus } from '../../shared/request';
import { NEWS_PATH } from '../content/content-tabs';
import { KEPT } from '../data/query-client';
import { isRefusal, request } from '../data/request';
import { markUnsaved } from '../data/unsaved';
import { forgetKept } from '../data/use-kept';
import { warsawNow } from '../ui/format';
import type { Pastes } from './body/pasting';
import { isSame, mergeNotes, type Clash } from './merge';

export const NEWS_URL = `${PANEL_API}/news`;

export const BLANK_TEXT: NoteText = { slug: '', title: '', lead: '', body: '' };

export interface Work extends Pastes {
  note: Note;
  /** What the server has of it. */
  saved: Note;
  /** The server's last answer. A new note has none. */
  view?: NoteView;
  /** Rises when a body is replaced from outside, so that its editor starts afresh. */
  loads: Record<Language, number>;
  /** How often a colleague's changes have come in. */
  merges: number;
  /** The fields that came in so, until they are published. */
  unseen: string[];
  saveError?: Error;
  publishError?: Error;
  /** Waits for a choice. Without `theirs`, a colleague has deleted the note. */
  conflict?: { theirs?: NoteView };
}

export const workName = (id: string): string => `note ${id}`;

export const keptWork = (id: string): Work | undefined =>
  dataClient.getQueryData<Work>([KEPT, workName(id)]);

export function forgetWork(id: string): void {
  forgetKept(workName(id));
  markUnsaved(`${NEWS_PATH}/${id}`);
}

function keep(id: string, work: Work): void {
  dataClient.setQueryData<Work>([KEPT, workName(id)], work);
  markUnsaved(`${NEWS_PATH}/${id}`, unsavedOf(work));
}

export function updateWork(id: string, update: (work: Work) => Partial<Work>): void {
  const work = keptWork(id);
  if (work) keep(id, { ...work, ...update(work) });
}

/** With every field, in one order, so that two notes can be compared. */
export function noteIn(given: Partial<Note> = {}): Note {
  const { date = warsawNow().slice(0, 10), pl = BLANK_TEXT, en, author, service, event } = given;
  return { date, pl, en, author, service, event };
}

/** After a failure nobody knows what the server has. */
export const isSaved = ({ note, saved, saveError }: Work): boolean =>
  !saveError && isSame(note, saved);

const isLive = (view?: NoteView): boolean => !!view?.published && !view.hasChanges;

export const isDeleted = ({ conflict }: Work): boolean => !!conflict && !conflict.theirs;

export const isUpToDate = (work: Work): boolean => isSaved(work) && isLive(work.view);

/** Ends a sentence about the note. Without an answer, nobody knows what the server did. */
export function publishFailure(work: Work): string | undefined {
  if (!work.publishError || isUpToDate(work)) return undefined;
  return isRefusal(work.publishError) ? 'nie został opublikowany' : 'mógł nie zostać opublikowany';
}

function unsavedOf(work: Work): Parameters<typeof markUnsaved>[1] {
  const title = `„${work.note.pl.title || 'Bez tytułu'}”`;
  const text = `Ostatnie zmiany we wpisie ${title} nie są zapisane.`;
  const failed = (words: string) => ({ text: words, hasFailed: true });
  if (!isSaved(work) && (work.saveError ?? work.conflict)) return failed(text);
  if (publishFailure(work)) return failed(`Wpis ${title} ${publishFailure(work)}.`);
  if (work.leftOut.length > 0) return failed(`We wpisie ${title} brakuje obrazów.`);
  return isSaved(work) && work.uploads === 0 ? undefined : { text, hasFailed: false };
}

export function workOn(view?: NoteView, loads = { pl: 0, en: 0 }): Work {
  const note = noteIn(view);
  const pastes = { uploads: 0, leftOut: [], losses: 0 };
  return { note, saved: note, view, loads, merges: 0, unseen: [], ...pastes };
}

export function beginWork(id: string, view?: NoteView): void {
  const loads = inEachLanguage((lang) => (keptWork(id)?.loads[lang] ?? 0) + 1);
  keep(id, { ...workOn(view, loads), uploads: keptWork(id)?.uploads ?? 0 });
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
  const view = await readNote(id, isNew || !!keptWork(id));
  const kept = keptWork(id);
  if (!kept) return beginWork(id, view);
  if (!isIdle(kept)) return;
  if (!view) updateWork(id, () => ({ conflict: {} }));
  else if (view.revision > (kept.view?.revision ?? 0)) settle(id, view, 'theirs');
}

/** The address follows the title until someone types another, or links to it may exist. */
export const followsTitle = ({ slug, title }: NoteText, lang: Language, view?: NoteView): boolean =>
  !slug || (slug === slugOf(title) && !view?.everPublished.includes(lang));

/** Takes back an address that followed the title while this tab was unaware that the note was out. */
export function withAddresses(
  { note, view }: Work,
  { everPublished }: NoteView,
  slugIn: (lang: Language) => string | undefined,
): Note {
  const fixed = { ...note };
  for (const lang of everPublished.filter((each) => !view?.everPublished.includes(each))) {
    const [text, slug] = [note[lang], slugIn(lang)];
    if (text && slug && followsTitle(text, lang, view)) fixed[lang] = { ...text, slug };
  }
  return fixed;
}

function mergeWith(work: Work, theirs: NoteView, winner: 'mine' | 'theirs') {
  const { saved, view } = work;
  const mine = withAddresses(work, theirs, (lang) => saved[lang]?.slug);
  const sides = { before: saved, storedBefore: noteIn(view), mine, theirs: noteIn(theirs) };
  return mergeNotes(sides, winner);
}

export const clashesOf = (work: Work): Clash[] =>
  work.conflict?.theirs ? mergeWith(work, work.conflict.theirs, 'mine').clashes : [];

export function settle(id: string, theirs: NoteView | undefined, winner: 'mine' | 'theirs'): void {
  if (!theirs && winner === 'theirs') return beginWork(id);
  updateWork(id, (work) => {
    const { note, taken } = theirs ? mergeWith(work, theirs, winner) : { ...work, taken: [] };
    const isNew = (lang: Language) => note[lang]?.body !== work.note[lang]?.body;
    const loads = inEachLanguage((lang) => work.loads[lang] + Number(isNew(lang)));
    return {
      note,
      saved: noteIn(theirs),
      view: theirs,
      loads,
      merges: work.merges + Number(!isSame(note, work.note)),
      unseen: isLive(theirs) ? [] : [...new Set([...work.unseen, ...taken])],
      conflict: undefined,
    };
  });
}
