import { useIsMutating, useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { inEachLanguage, type Language } from '#contract/language';
import type { Note } from '#contract/news';
import { isRefusal } from '../data/request';
import { useKept } from '../data/use-kept';
import { displaced } from './body/pasting';
import { saveSoon, scopeOf, setPublished } from './saving';
import { isSaved, isUpToDate, noteIn, updateWork, workName, workOn, type Work } from './work';

const NO_WORK = workOn();

export const useWork = (id: string): Work => useKept(workName(id), NO_WORK)[0];

export interface NoteEditor extends Work {
  id: string;
  isSaved: boolean;
  /** Publishes or withdraws. It waits for a save that is under way. */
  action: UseMutationResult<void, Error, { seen: Work; published: boolean }>;
  /** Also true of an action that began before the screen was left and opened again. */
  isActing: boolean;
  change: (update: (note: Note) => Partial<Note>) => void;
  changeBody: (lang: Language, body: string) => void;
  replace: (note: Note) => void;
}

export function useNote(id: string): NoteEditor {
  const work = useWork(id);
  const mutationKey = [workName(id)];
  const isActing = useIsMutating({ mutationKey }) > 0;
  const action: NoteEditor['action'] = useMutation({
    mutationKey,
    scope: scopeOf(id),
    mutationFn: ({ seen, published }) => setPublished(id, seen, published),
  });
  // After a login, and after a conflict is settled.
  useEffect(() => saveSoon(id), [id, work.conflict]);

  function update(next: (work: Work) => Partial<Work>): void {
    updateWork(id, (work) => {
      // A refusal was about the note as it stood. A publication that never arrived is still missing.
      const isPast = isRefusal(work.publishError) || isUpToDate(work);
      return { ...next(work), ...(isPast && { publishError: undefined }) };
    });
    saveSoon(id);
  }

  return {
    ...{ ...work, id, action, isActing },
    isSaved: isSaved(work),
    change: (fields) => update(({ note }) => ({ note: { ...note, ...fields(note) } })),
    changeBody: (lang, body) =>
      update((latest) => {
        const { note, loads } = latest;
        // An upload may end after its editor's text was replaced.
        const isCurrent = note[lang] && loads[lang] === work.loads[lang];
        if (!isCurrent) return displaced(latest);
        return { note: { ...note, [lang]: { ...note[lang], body } } };
      }),
    replace: (note) =>
      update(({ loads }) => ({
        note: noteIn(note),
        unseen: [],
        loads: inEachLanguage((lang) => loads[lang] + 1),
      })),
  };
}
