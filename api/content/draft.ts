// The one draft that all editors share. It holds only what differs from the published version.
import { slotsOf, splitSlot, type Edits, type Outline, type Slot } from '#contract/content';
import {
  applyChanges,
  applyTyped,
  changedSlots,
  isSameEdit,
  type TypedChange,
} from '#contract/content-edits';
import { isLegal, resolveContent } from '#contract/content-tree';
import { editsOfDraft, type ContentView, type SavedDraft } from '#contract/panel-content';
import { unlessDuplicate } from '#platform/db/errors';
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

export const draftedEdits = ({ published, draft }: ContentView): Edits =>
  applyChanges(published, editsOfDraft(draft));

/** Makes the draft say what `change` gives. It is called again if a colleague's save comes between. */
export async function updateDraft(
  database: ContentCollections,
  by: string,
  change: (view: ContentView) => Edits,
): Promise<ContentView> {
  for (;;) {
    const view = await readContentView(database);
    const wanted = change(view);
    const changes = changedSlots(view.published, wanted).map((slot) => {
      const [edit = null, earlier] = [wanted[slot], view.draft.changes[slot]];
      return [slot, earlier && isSameEdit(earlier.edit, edit) ? earlier : { edit, by }] as const;
    });
    const { revision } = view.draft;
    const draft = { revision: revision + 1, changes: Object.fromEntries(changes) };
    const saving = database.contentDraft.replaceOne({ _id: 'draft', revision }, draft, {
      upsert: true,
    });
    if (await unlessDuplicate(saving)) return { ...view, draft };
  }
}

function requireRights(outline: Outline, edits: Edits, slots: Slot[], editor: Editor): void {
  if (editor.mayEditLegal) return;
  const content = resolveContent(outline, edits);
  if (slots.some((slot) => isLegal(content, splitSlot(slot)[1]))) {
    throw new ApiError('forbidden', { message: 'Strony prawne zmienia tylko administrator.' });
  }
}

export async function saveTyped(
  database: ContentCollections,
  outline: Outline,
  typed: TypedChange[],
  editor: Editor,
): Promise<SavedDraft> {
  let conflicts: Slot[] = [];
  const view = await updateDraft(database, editor.name, (current) => {
    const before = draftedEdits(current);
    const result = applyTyped(outline, before, typed);
    requireRights(outline, result.edits, changedSlots(before, result.edits), editor);
    conflicts = result.conflicts;
    return result.edits;
  });
  return { ...view, conflicts };
}

export function requireRevision({ draft }: ContentView, revision: number): void {
  if (draft.revision === revision) return;
  const message = 'Ktoś właśnie zmienił szkic. Przejrzyj zmiany jeszcze raz.';
  throw new ApiError('conflict', { message });
}

/** Puts the slots back as they are published. */
export function discardChanges(
  database: ContentCollections,
  outline: Outline,
  { slots, revision }: { slots: Slot[]; revision: number },
  editor: Editor,
): Promise<ContentView> {
  return updateDraft(database, editor.name, (view) => {
    requireRevision(view, revision);
    requireRights(outline, draftedEdits(view), slots, editor);
    const changes = editsOfDraft(view.draft);
    const kept = slotsOf(changes).filter((slot) => !slots.includes(slot));
    return applyChanges(
      view.published,
      Object.fromEntries(kept.map((slot) => [slot, changes[slot]])),
    );
  });
}
