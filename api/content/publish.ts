import { LEGAL_PAGES, slotsOf, splitSlot, type Edits, type Slot } from '#contract/content';
import {
  addedItemsOf,
  applyChanges,
  changedSlots,
  publishable,
  withoutRemovedItems,
} from '#contract/content-edits';
import { newFaults, type Faults } from '#contract/content-faults';
import { isLegal, partsWith, resolveContent, valueAt, type Content } from '#contract/content-tree';
import { filesIn } from '#contract/files';
import { draftedEdits, editsOfDraft, type ContentView } from '#contract/panel-content';
import { peopleIn } from '#contract/proof';
import { CONTENT_VERSION_MONTHS } from '#contract/retention';
import type { EditableSite } from '#contract/site';
import { addMonths } from '#platform/time';
import type { ContentVersionDocument } from './collections';
import { withDraft, writeDraft, type Editor } from './draft';
import { erasePeople, withoutPeople, type ErasingParts } from './people';
import { latestVersion, siteContentOf, type Version } from './versions';

export interface PublishingParts extends ErasingParts {
  site: EditableSite;
  missingFiles(names: string[]): Promise<string[]>;
}

export class ContentFaultsError extends Error {
  constructor(readonly faults: Faults) {
    super('The texts have faults');
  }
}

export interface Publication {
  before: Content;
  after: Content;
  /** Empty if nothing differed, and then no version was made. */
  changed: Slot[];
}

function nextVersion(
  last: Version,
  { before, after, changed }: Publication,
  by: string,
): ContentVersionDocument {
  // Later than the last, even if this machine's clock is behind another's.
  const _id = new Date(Math.max(Date.now(), Date.parse(last._id) + 1 || 0)).toISOString();
  const partsOf = (slots: Slot[]) => [
    ...new Set(
      slots.flatMap((slot) =>
        [before, after].flatMap((content) => partsWith(content, splitSlot(slot)[1])),
      ),
    ),
  ];
  const reworded = partsOf(
    changed.filter((slot) => valueAt(before, slot) !== valueAt(after, slot)),
  );
  const legalVersions = { ...last.legalVersions };
  for (const page of LEGAL_PAGES) if (reworded.includes(page)) legalVersions[page] = _id;
  return {
    _id,
    edits: after.edits,
    legalVersions,
    publishedBy: by,
    changes: changed.length,
    parts: partsOf(changed),
  };
}

/** What is drafted stays drafted. An item that the new version drops stays too, if someone is working on it. */
function draftOver({ published, draft }: ContentView, { edits }: Content): Edits {
  const itemsOf = (slot: Slot) => addedItemsOf(splitSlot(slot)[1]);
  const worked = slotsOf(draft.changes)
    .flatMap(itemsOf)
    .filter((item) => !edits[`state:${item}`]);
  const kept = slotsOf(published).filter((slot) =>
    itemsOf(slot).some((item) => worked.includes(item)),
  );
  return applyChanges(
    { ...edits, ...Object.fromEntries(kept.map((slot) => [slot, published[slot]])) },
    editsOfDraft(draft),
  );
}

async function lostFiles(parts: PublishingParts, { after, changed }: Publication): Promise<Faults> {
  const values = changed.filter((slot) => slot.startsWith('value:'));
  const missing = await parts.missingFiles(
    filesIn(values.map((slot) => valueAt(after, slot)).join()),
  );
  const fault = {
    pl: 'Tego pliku nie ma już na serwerze. Dodaj go ponownie.',
    en: 'This installation has no such file. Leave the key out, and upload the file in the panel.',
  };
  const lost = values.filter((slot) => missing.includes(valueAt(after, slot)));
  return Object.fromEntries(lost.map((slot) => [slot, fault]));
}

async function storeVersion(
  parts: PublishingParts,
  publication: Publication,
  by: string,
): Promise<string> {
  const { database, site } = parts;
  const faults = {
    ...(await lostFiles(parts, publication)),
    ...newFaults(publication.before, publication.after),
  };
  if (Object.keys(faults).length > 0) throw new ContentFaultsError(faults);
  const version = nextVersion(await latestVersion(database), publication, by);
  site.renderEveryPage(siteContentOf(version));
  await database.contentVersions.insertOne(version);
  // One that last changed a legal page is still in force, and new messages cite it.
  const inForce = [version._id, ...Object.values(version.legalVersions)];
  await database.contentVersions.updateMany(
    { _id: { $nin: inForce }, expiresAt: { $exists: false } },
    { $set: { expiresAt: addMonths(new Date(), CONTENT_VERSION_MONTHS) } },
  );
  await parts.audit({ action: 'publish_content', actor: by, count: version.changes });
  return version._id;
}

/** For the panel and the command line. `wanted` gives all the edits that are to be live. */
export function publishContent(
  parts: PublishingParts,
  editor: Editor,
  wanted: (view: ContentView, published: Content) => Edits,
): Promise<Publication & { view: ContentView }> {
  return withDraft(parts.database, async (view) => {
    const before = resolveContent(parts.site.outline(), view.published);
    const asked = wanted(view, before);
    const after = publishable(before, asked, editor.mayEditLegal);
    const publication = { before, after, changed: changedSlots(before.edits, after.edits) };
    const version =
      publication.changed.length > 0
        ? await storeVersion(parts, publication, editor.name)
        : view.version;

    const removed = peopleIn(asked).filter((key) => asked[`state:${key}`]?.value === 'hidden');
    await erasePeople(parts, removed, draftedEdits(view), editor.name);

    const remaining = withoutPeople(draftOver(view, after), (key) => removed.includes(key));
    const drafted = resolveContent(before.outline, remaining);
    const wasRemoved = (slot: Slot) =>
      asked[slot]?.value === 'hidden' &&
      (editor.mayEditLegal || !isLegal(drafted, splitSlot(slot)[1]));
    const live = { ...view, version, published: after.edits };
    return {
      ...publication,
      view: await writeDraft(
        parts.database,
        live,
        withoutRemovedItems(drafted.edits, wasRemoved),
        editor.name,
      ),
    };
  });
}
