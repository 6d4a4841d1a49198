import { useIsMutating, useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Note } from '#contract/news';
import { isRefusal } from '../data/request';
import { useKept } from '../data/use-kept';
import { useLeaveWarning } from '../ui/use-leave-warning';
import { PASTED_PICTURES } from './body/addresses';
import { isSaved, noteIn, sendNote, updateWork, workName, type Action, type Work } from './work';

const SAVE_AFTER_MS = 600;
const RETRY_AFTER_MS = 3000;

const NO_WORK: Work = { note: noteIn(), saved: noteIn(), loads: 0 };

/** A note's requests go out one after another. */
export const scopeOf = (id: string): { id: string } => ({ id: workName(id) });

export interface NoteEditor extends Work {
  id: string;
  isSaved: boolean;
  isUploading: boolean;
  saveError: Error | null;
  /** What the person asks for. It waits for a save that is under way. */
  action: UseMutationResult<void, Error, Action>;
  change: (update: (note: Note) => Partial<Note>) => void;
  replace: (note: Note) => void;
}

/** Saves the draft as it is typed. */
export function useNote(id: string): NoteEditor {
  const [work] = useKept(workName(id), NO_WORK);
  const scope = scopeOf(id);
  // Not the mutation's own error, which would vanish during each new try.
  const [saveError, setSaveError] = useState<Error | null>(null);
  const { mutate: save, isPending } = useMutation({
    scope,
    mutationFn: () => sendNote(id, 'save'),
    onSettled: (_, error) => setSaveError(error),
  });
  const action = useMutation({ scope, mutationFn: (asked: Action) => sendNote(id, asked) });

  const isDue = !isSaved(work) && !isPending && !work.conflict && !isRefusal(saveError);
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(save, saveError ? RETRY_AFTER_MS : SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isDue, saveError, save]);
  useEffect(() => () => save(), [save]);
  const isUploading = useIsMutating({ mutationKey: PASTED_PICTURES }) > 0;
  useLeaveWarning(isUploading);

  function update(next: (work: Work) => Partial<Work>): void {
    // A refusal was about the note as it stood.
    if (action.isError) action.reset();
    if (isRefusal(saveError)) setSaveError(null);
    updateWork(id, next);
  }

  return {
    ...{ ...work, id, isUploading, action },
    isSaved: isSaved(work),
    saveError: isSaved(work) ? null : saveError,
    change: (fields) => update(({ note }) => ({ note: { ...note, ...fields(note) } })),
    replace: (note) => update(({ loads }) => ({ note: noteIn(note), loads: loads + 1 })),
  };
}
