import type { AuditEntry } from '#contract/audit';
import { LEGAL_PAGES, splitSlot, type Edits, type Slot } from '#contract/content';
import { changedSlots, publishable } from '#contract/content-edits';
import { newFaults, type Faults } from '#contract/content-faults';
import { partsWith, resolveContent, valueAt, type Content } from '#contract/content-tree';
import { CONTENT_VERSION_MONTHS } from '#contract/retention';
import type { EditableSite } from '#contract/site';
import type { Database } from '#platform/db/database';
import { withLock } from '#platform/db/lease';
import { addMonths } from '#platform/time';
import type { ContentCollections, ContentVersionDocument } from './collections';
import type { Editor } from './draft';
import { latestVersion, siteContentOf, type Version } from './versions';

export interface PublishingParts {
  database: Database<ContentCollections>;
  site: EditableSite;
  audit(entry: AuditEntry): Promise<void>;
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

/** For the panel and the command line. `wanted` gives all edits, from the ones that are live. */
export async function publishContent(
  parts: PublishingParts,
  editor: Editor,
  wanted: (published: Content, version: string) => Edits | Promise<Edits>,
): Promise<Publication> {
  const { database, site } = parts;

  async function publish(): Promise<Publication> {
    const last = await latestVersion(database);
    const before = resolveContent(site.outline(), last.edits);
    const after = publishable(before, await wanted(before, last._id), editor.mayEditLegal);
    const publication = { before, after, changed: changedSlots(before.edits, after.edits) };
    if (publication.changed.length === 0) return publication;
    const faults = newFaults(before, after);
    if (Object.keys(faults).length > 0) throw new ContentFaultsError(faults);

    const version = nextVersion(last, publication, editor.name);
    site.renderEveryPage(siteContentOf(version));
    await database.contentVersions.insertOne(version);
    await database.contentVersions.updateMany(
      { _id: { $lt: version._id }, expiresAt: { $exists: false } },
      { $set: { expiresAt: addMonths(new Date(), CONTENT_VERSION_MONTHS) } },
    );
    await parts.audit({ action: 'publish_content', actor: editor.name, count: version.changes });
    return publication;
  }

  const done: Publication[] = [];
  await withLock(database, 'content', async () => done.push(await publish()), Infinity);
  return done[0] as Publication;
}
