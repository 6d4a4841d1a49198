// Sends a note's changes to the server, also after its screen has been left.
import { MutationObserver } from '@tanstack/react-query';
import type { NoteView } from '#contract/panel-news';
import { dataClient } from '../../shared/data-client';
import { isStatus, RequestError } from '../../shared/request';
import { isRefusal, request } from '../data/request';
import { clashesOf, isSaved, keptWork, NEWS_URL, readNote, settle, updateWork } from './work';
import { withAddresses, workName, type Work } from './work';

const SAVE_AFTER_MS = 600;
const RETRY_AFTER_MS = 3000;

/** Lets the server tell that a save whose answer was lost was this tab's own. */
const TAB = Math.random().toString(36).slice(2);

const OVERTAKEN = 'Ktoś w międzyczasie zmienił ten wpis. Przejrzyj go jeszcze raz.';

/** A note's requests go out one after another. */
export const scopeOf = (id: string): { id: string } => ({ id: workName(id) });

/** Resolves to false if a colleague has saved meanwhile. Their changes are then joined, or wait for a choice. */
async function send(id: string, { note }: Work, path: string, more?: object): Promise<boolean> {
  const fields = { ...note, ...more, revision: keptWork(id)?.view?.revision ?? 0, tab: TAB };
  try {
    const view = await request<NoteView>('PUT', `${NEWS_URL}/${id}${path}`, fields);
    updateWork(id, (work) => ({
      note: withAddresses(work, view, (lang) => view.paths[lang]?.split('/').pop()),
      ...{ view, saved: note, saveError: undefined },
    }));
    return true;
  } catch (error) {
    if (!isStatus(error, 409)) throw error;
    const theirs = await readNote(id, true);
    updateWork(id, () => ({ conflict: { theirs }, saveError: undefined }));
    const work = keptWork(id);
    if (work && theirs && clashesOf(work).length === 0) settle(id, theirs, 'mine');
    return false;
  }
}

/** `seen` is the work as it was on the screen at the click. Nobody publishes anything else. */
export async function setPublished(id: string, seen: Work, published: boolean): Promise<void> {
  updateWork(id, () => ({ publishError: undefined }));
  try {
    const isCurrent = keptWork(id)?.merges === seen.merges;
    if (!isCurrent || !(await send(id, seen, '', { published })))
      throw new RequestError(409, OVERTAKEN);
    if (!published) return;
    // A warning that came after the click is about the next publication.
    updateWork(id, ({ unseen, leftOut, losses }) => ({
      unseen: unseen.filter((field) => !seen.unseen.includes(field)),
      leftOut: losses === seen.losses ? [] : leftOut,
    }));
  } catch (error) {
    if (published) updateWork(id, () => ({ publishError: error as Error }));
    throw error;
  } finally {
    saveSoon(id);
  }
}

const needsSaving = (work?: Work): work is Work => !!work && !isSaved(work) && !work.conflict;

const due = new Set<string>();

export function saveSoon(id: string, afterMs = SAVE_AFTER_MS): void {
  if (due.has(id) || !needsSaving(keptWork(id))) return;
  due.add(id);
  const saving = new MutationObserver(dataClient, {
    scope: scopeOf(id),
    async mutationFn() {
      const work = keptWork(id);
      if (needsSaving(work)) await send(id, work, '/draft');
    },
    onSettled(_, saveError) {
      due.delete(id);
      if (saveError) updateWork(id, () => ({ saveError }));
      // What was refused is sent again when it changes, or when its screen opens after a login.
      if (!isRefusal(saveError)) saveSoon(id, saveError ? RETRY_AFTER_MS : SAVE_AFTER_MS);
    },
  });
  setTimeout(() => void saving.mutate().catch(() => undefined), afterMs);
}
