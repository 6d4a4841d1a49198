import { useMutation } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { MAX_EDIT_LENGTH, type Outline, type Slot } from '#contract/content';
import { applyTyped, cleanFor, publishable, type TypedChange } from '#contract/content-edits';
import { findFaults, type Faults } from '#contract/content-faults';
import { isLegal, resolveContent, type Content } from '#contract/content-tree';
import { draftedEdits, type ContentView, type SavedDraft } from '#contract/panel-content';
import { PANEL_API } from '#contract/panel-session';
import { may } from '#contract/roles';
import { dataClient } from '../../shared/data-client';
import { isStatus } from '../../shared/request';
import { KEPT } from '../data/query-client';
import { isRefusal, request } from '../data/request';
import { markUnsaved } from '../data/unsaved';
import { useKept } from '../data/use-kept';
import { useSession } from '../session/session';
import { CONTENT_PATH } from './content-tabs';

export const CONTENT_URL = `${PANEL_API}/content`;

const SAVE_AFTER_MS = 250;
const RETRY_AFTER_MS = 3000;
const KEPT_NAME = 'content';

interface Unsaved extends TypedChange {
  /** Why it waits for its typist's choice. */
  held?: 'conflict' | 'refusal';
}
const NOTHING: Unsaved[] = [];

export interface Editor {
  view: ContentView;
  published: Content;
  /** The draft, with what has been typed since the last save. */
  content: Content;
  /** What this person's publication would make of it. */
  toPublish: Content;
  faults: Faults;
  unsaved: Unsaved[];
  saveError: Error | null;
  mayEditLegal: boolean;
  mayEdit: (key: string) => boolean;
  /** Null goes back to ours. */
  change: (slot: Slot, value: string | null) => void;
  settle: (slot: Slot, winner: 'mine' | 'theirs') => void;
}

/** Not the value of a render: one click may make several changes. */
function updateUnsaved(update: (unsaved: Unsaved[]) => Unsaved[], isFailure = false): void {
  const all = update(dataClient.getQueryData<Unsaved[]>([KEPT, KEPT_NAME]) ?? []);
  dataClient.setQueryData<Unsaved[]>([KEPT, KEPT_NAME], all);
  const text = 'Ostatnie zmiany w treści strony nie są zapisane.';
  const hasFailed = isFailure || all.some((change) => change.held ?? !fitsDraft(change));
  markUnsaved(CONTENT_PATH, all.length > 0 ? { text, hasFailed } : undefined);
}

export async function showView(view: ContentView): Promise<void> {
  // A poll that began earlier would bring the older draft back.
  await dataClient.cancelQueries({ queryKey: [CONTENT_URL], exact: true });
  dataClient.setQueryData([CONTENT_URL], view);
}

export const fitsDraft = ({ value }: TypedChange): boolean =>
  (value?.length ?? 0) <= MAX_EDIT_LENGTH;

async function save(sent: Unsaved[]): Promise<void> {
  const { conflicts, ...view } = await request<SavedDraft>('PUT', `${CONTENT_URL}/draft`, {
    changes: sent,
  });
  await showView(view);
  const saved = draftedEdits(view);
  updateUnsaved((unsaved) =>
    unsaved.flatMap((change) => {
      const asSent = sent.find(({ slot }) => slot === change.slot);
      if (!asSent) return change;
      if (conflicts.includes(change.slot)) return { ...change, held: 'conflict' as const };
      return asSent.value === change.value
        ? []
        : { ...change, seen: saved[change.slot]?.value ?? null };
    }),
  );
}

/** Saves what is typed, text by text, so that neither a reload nor a colleague takes it away. */
function useSaving(unsaved: Unsaved[]): Error | null {
  // Not the mutation's own error, which would vanish during each new try.
  const [saveError, setSaveError] = useState<Error | null>(null);
  const { mutate, isPending } = useMutation({
    scope: { id: KEPT_NAME },
    mutationFn: () => {
      const all = dataClient.getQueryData<Unsaved[]>([KEPT, KEPT_NAME]) ?? [];
      const due = all.filter((change) => !change.held && fitsDraft(change));
      return due.length > 0 ? save(due) : Promise.resolve();
    },
    onSettled(_, error) {
      setSaveError(error);
      // An ended login is no verdict on the text, which is saved after the next one.
      if (isRefusal(error) && !isStatus(error, 401)) {
        updateUnsaved((all) => all.map((change) => ({ held: 'refusal', ...change })));
      } else if (error) updateUnsaved((all) => all, true);
    },
  });

  const isDue = !isPending && unsaved.some((change) => !change.held && fitsDraft(change));
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(mutate, saveError ? RETRY_AFTER_MS : SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isDue, saveError, mutate]);
  useEffect(() => () => mutate(), [mutate]);
  return saveError;
}

export function useEditor(outline: Outline, polled: ContentView): Editor {
  const mayEditLegal = may(useSession().role, 'legal_content');
  const [unsaved] = useKept(KEPT_NAME, NOTHING);
  // A query reports a save a tick later than `unsaved` does, and the field would jump back.
  const view = dataClient.getQueryData<ContentView>([CONTENT_URL]) ?? polled;
  const saveError = useSaving(unsaved);
  const drafted = useMemo(() => draftedEdits(view), [view]);
  const published = useMemo(
    () => resolveContent(outline, view.published),
    [outline, view.published],
  );
  const content = useMemo(() => {
    const typed = unsaved.map(({ slot, value }) => ({ slot, value }));
    return resolveContent(outline, applyTyped(outline, drafted, typed).edits);
  }, [outline, drafted, unsaved]);
  const toPublish = useMemo(
    () => publishable(published, content.edits, mayEditLegal),
    [published, content, mayEditLegal],
  );
  const faults = useMemo(() => findFaults(content), [content]);
  const seenAt = (slot: Slot) => drafted[slot]?.value ?? null;

  return {
    ...{ view, published, content, toPublish, faults, unsaved, saveError, mayEditLegal },
    mayEdit: (key) => mayEditLegal || ![published, content].some((each) => isLegal(each, key)),
    change(slot, typed) {
      const value = typed && cleanFor(content, slot, typed);
      updateUnsaved((all) =>
        all.some((change) => change.slot === slot)
          ? all.map((change) => (change.slot === slot ? { ...change, value } : change))
          : [...all, { slot, value, seen: seenAt(slot) }],
      );
    },
    settle(slot, winner) {
      updateUnsaved((all) =>
        all.flatMap((change) => {
          if (change.slot !== slot) return change;
          return winner === 'mine' ? { slot, value: change.value, seen: seenAt(slot) } : [];
        }),
      );
    },
  };
}
