// The one draft that all editors share. It holds only what differs from the published version.
import {
  MAX_ADDED_ITEMS,
  slotsOf,
  splitSlot,
  type Edits,
  type Outline,
  type Slot,
} from '#contract/content';
import {
  addedStates,
  applyChanges,
  applyTyped,
  changedSlots,
  isSameEdit,
  type TypedChange,
} from '#contract/content-edits';
import { isLegal, resolveContent } from '#contract/content-tree';
import {
  draftedEdits,
  editsOfDraft,
  type ContentView,
  type SavedDraft,
} from '#contract/panel-content';
import type { Database } from '#platform/db/database';
import { inTurn } from '#platform/db/lease';
import { ApiError } from '#platform/http/api-error';
import type { ContentCollections } from './collections';
import { latestVersion } from './versions';

export interface Editor {
  name: string;
  mayEditLegal: boolean;
}

export async function readContentView(database: ContentCollections): Promise<ContentView> {
  // The draft first: a publication stores its version before it empties the draft.
  const { revision = 0, changes = {} } =
    (await database.contentDraft.findOne({ _id: 'draft' })) ?? {};
  const { _id: version, edits: published } = await latestVersion(database);
  return { version, published, draft: { revision, changes } };
}

/** Saves and publications take turns, since the draft is told from the version that is live. */
export function withDraft<Result>(
  database: Database<ContentCollections>,
  work: (view: ContentView) => Promise<Result>,
): Promise<Result> {
  return inTurn(database, 'content', async () => work(await readContentView(database)));
}

/** Makes the draft say `wanted`. Call it in turn. */
export async function writeDraft(
  { contentDraft }: ContentCollections,
  view: ContentView,
  wanted: Edits,
  by: string,
): Promise<ContentView> {
  const changes = changedSlots(view.published, wanted).map((slot) => {
    const [edit = null, earlier] = [wanted[slot], view.draft.changes[slot]];
    return [slot, earlier && isSameEdit(earlier.edit, edit) ? earlier : { edit, by }] as const;
  });
  // An empty first draft would win over the one in a backup.
  if (view.draft.revision === 0 && changes.length === 0) return view;
  const draft = { revision: view.draft.revision + 1, changes: Object.fromEntries(changes) };
  await contentDraft.replaceOne({ _id: 'draft' }, draft, { upsert: true });
  return { ...view, draft };
}

function requireRights(outline: Outline, versions: Edits[], slots: Slot[], editor: Editor): void {
  const contents = editor.mayEditLegal
    ? []
    : versions.map((edits) => resolveContent(outline, edits));
  if (contents.some((content) => slots.some((slot) => isLegal(content, splitSlot(slot)[1])))) {
    throw new ApiError('forbidden', { message: 'Strony prawne zmienia tylko administrator.' });
  }
}

export function saveTyped(
  database: Database<ContentCollections>,
  outline: Outline,
  typed: TypedChange[],
  editor: Editor,
): Promise<SavedDraft> {
  return withDraft(database, async (view) => {
    const before = draftedEdits(view);
    const { edits, conflicts } = applyTyped(outline, before, typed);
    if (addedStates(edits).length > MAX_ADDED_ITEMS) {
      throw new ApiError('invalid', {
        message: `W serwisie można dodać najwyżej ${MAX_ADDED_ITEMS} własnych pozycji.`,
      });
    }
    requireRights(outline, [before, edits], changedSlots(before, edits), editor);
    return { ...(await writeDraft(database, view, edits, editor.name)), conflicts };
  });
}

export function requireRevision({ draft }: ContentView, revision: number): void {
  if (draft.revision === revision) return;
  const message = 'Ktoś właśnie zmienił szkic. Przejrzyj zmiany jeszcze raz.';
  throw new ApiError('conflict', { message });
}

/** Puts the slots back as they are published. */
export function discardChanges(
  database: Database<ContentCollections>,
  outline: Outline,
  { slots, revision }: { slots: Slot[]; revision: number },
  editor: Editor,
): Promise<ContentView> {
  return withDraft(database, (view) => {
    requireRevision(view, revision);
    const changes = editsOfDraft(view.draft);
    const drafted = slotsOf(changes);
    requireRights(
      outline,
      [draftedEdits(view)],
      drafted.filter((slot) => slots.includes(slot)),
      editor,
    );
    const kept = drafted
      .filter((slot) => !slots.includes(slot))
      .map((slot) => [slot, changes[slot]] as const);
    return writeDraft(
      database,
      view,
      applyChanges(view.published, Object.fromEntries(kept)),
      editor.name,
    );
  });
}
