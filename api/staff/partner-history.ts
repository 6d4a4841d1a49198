import { listCreditedPartners } from '../enquiries/partner-messages';
import { listRenames, settleRename } from '../partners/rename';
import type { StaffParts } from './parts';

type Database = StaffParts['database'];

/** Records name their partner, so a removed partner's would go to whoever is given its name. */
export async function hasHistory(database: Database, partner: string): Promise<boolean> {
  const found = await Promise.all([
    listCreditedPartners(database).then((names) => names.includes(partner)),
    database.consentReceipts.findOne({ partner }),
  ]);
  return found.some(Boolean);
}

/**
 * Gives a renamed partner's messages, receipts and toast counts its new name. The server repeats
 * this until the rename is settled, which mends a run that died and catches late arrivals.
 */
export async function finishRenames(database: Database): Promise<void> {
  for (const rename of await listRenames(database)) {
    const former = { $in: rename.from };
    await database.messages.updateMany(
      { 'source.partner': former },
      { $set: { 'source.partner': rename.to }, $currentDate: { changedAt: true } },
    );
    const [filter, update] = [{ partner: former }, { $set: { partner: rename.to } }];
    await database.toastCounts.updateMany(filter, update);
    await database.consentReceipts.updateMany(filter, update);
    await database.consentTexts.updateMany(filter, update);
    if (rename.isKnownEverywhere) await settleRename(database, rename);
  }
}
