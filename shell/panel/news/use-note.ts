import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Note, NoteText } from '#contract/news';
import type { NoteView } from '#contract/panel-news';
import { PANEL_API } from '#contract/panel-session';
import { dataClient } from '../../shared/data-client';
import { isStatus } from '../../shared/request';
import { KEPT } from '../data/query-client';
import { isRefusal, request } from '../data/request';
import { forgetKept, useKept } from '../data/use-kept';
import { warsawNow } from '../ui/format';
import { useLeaveWarning } from '../ui/use-leave-warning';

export const NEWS_URL = `${PANEL_API}/news`;

const SAVE_AFTER_MS = 600;
const RETRY_AFTER_MS = 3000;

export const BLANK_TEXT: NoteText = { slug: '', title: '', lead: '', body: '' };

/** A note being written. It outlives its screen until it is saved, so an ended login loses nothing. */
export interface Work {
  note: Note;
  /** The same object as `note` once the server has it. */
  saved: Note;
  /** The server's last answer. A new note has none. */
  view?: NoteView;
  /** Rises when the note is replaced from outside, so that its editors start afresh. */
  loads: number;
}

const nameOf = (id: string): string => `note ${id}`;

/** A note's requests go out one after another. */
export const scopeOf = (id: string): { id: string } => ({ id: nameOf(id) });

export const keptWork = (id: string): Work | undefined =>
  dataClient.getQueryData<Work>([KEPT, nameOf(id)]);

function updateWork(id: string, update: (work: Work) => Partial<Work>): void {
  dataClient.setQueryData<Work>([KEPT, nameOf(id)], (work) => work && { ...work, ...update(work) });
}

export function beginWork(id: string, view?: NoteView): void {
  const {
    date = warsawNow().slice(0, 10),
    pl = BLANK_TEXT,
    en,
    author,
    service,
    event,
  } = view ?? {};
  const note = { date, pl, en, author, service, event };
  const work = { note, saved: note, view, loads: (keptWork(id)?.loads ?? 0) + 1 };
  dataClient.setQueryData<Work>([KEPT, nameOf(id)], work);
}

export const forgetWork = (id: string): void => forgetKept(nameOf(id));

/** The last two settle a conflict with a colleague. */
export type Action = 'save' | 'publish' | 'withdraw' | 'keep mine' | 'take theirs';

async function act(id: string, action: Action): Promise<void> {
  const url = `${NEWS_URL}/${id}`;
  if (action === 'take theirs') return beginWork(id, await request<NoteView>('GET', url));
  const { note, saved, view: seen } = keptWork(id) ?? {};
  if (!note || (action === 'save' && note === saved)) return;
  const fields = { ...note, revision: action === 'keep mine' ? undefined : (seen?.revision ?? 0) };
  const view = await (action === 'publish' || action === 'withdraw'
    ? request<NoteView>('PUT', url, { ...fields, published: action === 'publish' })
    : request<NoteView>('PUT', `${url}/draft`, fields));
  updateWork(id, () => ({ view, saved: note }));
}

export interface NoteEditor extends Work {
  id: string;
  isSaved: boolean;
  /** Why the draft is not saved. */
  saveError: Error | null;
  /** What the person asks for. It waits for a save that is under way. */
  action: UseMutationResult<void, Error, Action>;
  change: (update: (note: Note) => Partial<Note>) => void;
  replace: (note: Note) => void;
}

const BLANK: Note = { date: '', pl: BLANK_TEXT };
const NO_WORK: Work = { note: BLANK, saved: BLANK, loads: 0 };

export function useNote(id: string): NoteEditor {
  const [work] = useKept(nameOf(id), NO_WORK);
  const scope = scopeOf(id);
  // Not the mutation's own error, which would vanish during each new try.
  const [failure, setFailure] = useState<{ error: Error; note: Note }>();
  const { mutate: save, isPending } = useMutation<void, Error, Note>({
    scope,
    mutationFn: () => act(id, 'save'),
    onSettled: (_, error, note) => setFailure(error ? { error, note } : undefined),
  });
  const action = useMutation({
    scope,
    mutationFn: (asked: Action) => act(id, asked),
    onSuccess: () => setFailure(undefined),
    onError: (error) => isStatus(error, 409) && setFailure({ error, note: work.note }),
  });

  const { note, saved } = work;
  const isSaved = note === saved;
  // A refused text is sent again once it has changed. A conflict waits for the person's choice.
  const isHeld =
    isStatus(failure?.error, 409) || (isRefusal(failure?.error) && failure?.note === note);
  const isDue = !isSaved && !isPending && !isHeld;
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(
      () => save(keptWork(id)?.note as Note),
      failure ? RETRY_AFTER_MS : SAVE_AFTER_MS,
    );
    return () => clearTimeout(timer);
  }, [id, isDue, failure, save]);
  useEffect(() => () => save(BLANK), [save]);
  useLeaveWarning(!isSaved);

  return {
    ...{ ...work, id, isSaved, action },
    saveError: failure?.error ?? null,
    change(update) {
      // A refusal was about the note as it stood.
      if (action.isError) action.reset();
      updateWork(id, ({ note }) => ({ note: { ...note, ...update(note) } }));
    },
    replace: (next) => updateWork(id, ({ loads }) => ({ note: next, loads: loads + 1 })),
  };
}
