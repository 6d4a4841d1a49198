// A person who is removed from the team is erased: the only change that an old version ever gets.
import type { AuditEntry } from '#contract/audit';
import { slotsOf, type Edits, type Slot } from '#contract/content';
import { filesIn } from '#contract/files';
import type { FormerPerson } from '#contract/panel-content';
import { PEOPLE, peopleIn, personName, personOf } from '#contract/proof';
import type { Database } from '#platform/db/database';
import type { ContentCollections } from './collections';
import { latestVersion } from './versions';

export interface ErasingParts {
  database: Database<ContentCollections>;
  audit(entry: AuditEntry): Promise<void>;
  /** Those uploaded for these people. */
  photosOf(keys: string[]): Promise<string[]>;
  eraseFiles(names: string[]): Promise<void>;
  /** By their names in the team's list. */
  forgetAuthors(names: string[]): Promise<void>;
}

export function withoutPeople<BySlot extends Partial<Record<Slot, unknown>>>(
  bySlot: BySlot,
  isErased: (key: string) => boolean,
): BySlot {
  const kept = slotsOf(bySlot).filter((slot) => !personOf(slot) || !isErased(personOf(slot) ?? ''));
  return Object.fromEntries(kept.map((slot) => [slot, bySlot[slot]])) as BySlot;
}

const everyVersion = ({ contentVersions }: ContentCollections) =>
  contentVersions.find({}, { sort: { _id: 1 }, batchSize: 20 });

/** Call it in turn. `drafted` are the draft's edits, whose photographs go too. */
export async function erasePeople(
  parts: ErasingParts,
  keys: string[],
  drafted: Edits,
  by: string,
): Promise<void> {
  if (keys.length === 0) return;
  const { database } = parts;
  const isErased = (key: string) => keys.includes(key);
  const photosIn = (edits: Edits) =>
    filesIn(keys.map((key) => edits[`value:${key}.photo`]?.value).join());

  await database.recordDeletions('people', keys);
  const photos = new Set([...photosIn(drafted), ...(await parts.photosOf(keys))]);
  const versions: string[] = [];
  for await (const { _id, edits } of everyVersion(database)) {
    for (const photo of photosIn(edits)) photos.add(photo);
    if (peopleIn(edits).some(isErased)) versions.push(_id);
  }
  // The photographs first: after a crash the versions still say whom to erase.
  const others = withoutPeople((await latestVersion(database)).edits, isErased);
  for (const shared of filesIn(JSON.stringify(others))) photos.delete(shared);
  await parts.eraseFiles([...photos]);
  await parts.forgetAuthors(keys.map((key) => key.slice(PEOPLE.length + 1)));
  for await (const { _id, edits } of database.contentVersions.find({ _id: { $in: versions } })) {
    const $set = { edits: withoutPeople(edits, isErased) };
    await database.contentVersions.updateOne({ _id }, { $set });
  }
  await parts.audit({ action: 'erase_team_member', actor: by, count: keys.length });
}

/** Those who left the site when an older version was brought back, and so were not erased. */
export async function formerPeople(
  database: ContentCollections,
  present: Edits[],
): Promise<FormerPerson[]> {
  const names = new Map<string, string>();
  for await (const { edits } of everyVersion(database)) {
    for (const key of peopleIn(edits)) names.set(key, personName(edits, key));
  }
  for (const key of present.flatMap(peopleIn)) names.delete(key);
  return [...names].map(([key, name]) => ({ key, name }));
}
