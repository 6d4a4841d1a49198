import { unlessDuplicate } from '#platform/db/errors';
import { fromNow, MINUTE } from '#platform/time';
import type { PartnerCollections, PartnerDocument } from './collections';
import { findPartnerByName, nameKey, nameTaken, readName, requirePartner } from './partners';

/** By then every process has read the new name, and stored what it took under the old one. */
const SPREAD_MS = MINUTE;

/** A rename whose partner may still have records under the names in `from`. */
export interface Rename {
  id: string;
  from: string[];
  to: string;
  at: Date;
  isKnownEverywhere: boolean;
}

/** Changes the name, and notes that the partner's records must follow. */
export async function renamePartner(
  database: PartnerCollections,
  name: string,
  typedNewName: string,
): Promise<PartnerDocument> {
  const newName = readName(typedNewName);
  for (;;) {
    const partner = await requirePartner(database, name);
    if (partner.name === newName) return partner;
    const owner = await findPartnerByName(database, newName);
    if (owner && owner._id !== partner._id) throw nameTaken(newName, owner);

    const from = [...(partner.renaming?.from ?? []), partner.name].filter((old) => old !== newName);
    const renaming = database.partners.findOneAndUpdate(
      { _id: partner._id, name: partner.name },
      {
        $set: { name: newName, renaming: { from, at: new Date() } },
        $addToSet: { nameKeys: { $each: [partner._id, nameKey(newName)] } },
      },
      { returnDocument: 'after' },
    );
    // If someone has just taken the name, the next round says who.
    const renamed = await unlessDuplicate(renaming);
    if (renamed) return renamed;
  }
}

export async function listRenames({ partners }: PartnerCollections): Promise<Rename[]> {
  const longAgo = fromNow(-SPREAD_MS);
  const renamed = await partners.find({ renaming: { $exists: true } }).toArray();
  return renamed.flatMap(({ _id: id, name: to, renaming }) =>
    renaming ? { id, to, ...renaming, isKnownEverywhere: renaming.at < longAgo } : [],
  );
}

/** Leaves a later rename of the same partner pending. */
export async function settleRename(
  { partners }: PartnerCollections,
  { id, at }: Rename,
): Promise<void> {
  await partners.updateOne({ _id: id, 'renaming.at': at }, { $unset: { renaming: true } });
}
