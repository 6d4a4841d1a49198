import { applyBannerRetention } from '../banners/versions';
import type { AuditEntry } from '#contract/audit';
import type { RemovalView } from '#contract/panel-partners';
import type { PartnerDocument } from '../partners/collections';
import { isAmong } from '../partners/origins';
import {
  addPartner,
  changePartnerOrigin,
  findPartnerByName,
  listPartnerIds,
  PartnerError,
  readName,
  readOrigin,
  removePartnerOrigin,
  requirePartner,
} from '../partners/partners';
import { renamePartner } from '../partners/rename';
import { applyScanRetention } from '../scan/jobs/queue';
import { finishRenames, hasHistory } from './partner-history';
import type { StaffParts } from './parts';

// The panel and the command line both change partners through these, so each change is audited.

type Parts = Pick<StaffParts, 'database' | 'audit'>;

export interface PartnerChanges {
  add(name: string, origins: string[]): Promise<PartnerDocument>;
  rename(name: string, newName: string): Promise<PartnerDocument>;
  changeOrigin(name: string, origin: string, newOrigin: string): Promise<void>;
  removeOrigin(name: string, origin: string): Promise<void>;
  /** Says what went. Its messages stay. */
  remove(name: string): Promise<RemovalView & { name: string }>;
}

export async function describeRemoval(
  { bannerVersions, bannerDrafts, scans, scanSchedules }: Parts['database'],
  { _id }: PartnerDocument,
): Promise<RemovalView> {
  return {
    banner: (await bannerVersions.countDocuments({ partnerId: _id })) > 0,
    draft: (await bannerDrafts.countDocuments({ _id })) > 0,
    scanReports: await scans.countDocuments({ partnerId: _id, summary: { $exists: true } }),
    weeklyScan: (await scanSchedules.countDocuments({ _id })) > 0,
  };
}

export function partnerChanges(parts: Parts, actor: string): PartnerChanges {
  const { database } = parts;
  const audit = (action: AuditEntry['action'], { name }: { name: string }, count = 1) =>
    parts.audit({ action, actor, count, subject: name });

  const recordLostOrigin = ({ _id }: PartnerDocument, origin: string) =>
    database.recordDeletions('origins', [`${_id} ${origin}`]);

  /** Or every weekly scan would fail, on a page that is not the partner's any more. */
  async function moveWeeklyScan({ _id, origins }: PartnerDocument, from: string, to: string) {
    const schedule = await database.scanSchedules.findOne({ _id });
    if (!schedule || to.includes('*')) return;
    const { origin, pathname, search } = new URL(schedule.url);
    const others = origins.filter((other) => other !== from);
    if (!isAmong([from], origin) || isAmong(others, origin)) return;
    await database.scanSchedules.updateOne({ _id }, { $set: { url: to + pathname + search } });
  }

  async function refuseRemovedName(partner: PartnerDocument, name: string): Promise<void> {
    const owner = await findPartnerByName(database, name);
    // Another partner's name is refused by the rename itself.
    if (owner && owner._id !== partner._id) return;
    const isOwn = [partner.name, ...(partner.renaming?.from ?? [])].includes(name);
    if (isOwn || !(await hasHistory(database, name))) return;
    const message = `${name} is the name of a removed partner whose records are still stored`;
    throw new PartnerError('name_has_history', name, message);
  }

  return {
    async add(name, origins) {
      const before = await findPartnerByName(database, name);
      const partner = await addPartner(database, name, origins);
      const added = partner.origins.filter((origin) => !before?.origins.includes(origin));
      if (added.length > 0) await audit('add_origin', partner, added.length);
      return partner;
    },
    async rename(name, newName) {
      const before = await requirePartner(database, name);
      await refuseRemovedName(before, readName(newName));
      const partner = await renamePartner(database, name, newName);
      if (partner.name !== before.name) {
        // Earlier entries carry the old name.
        await audit('rename_partner', { name: `${before.name} → ${partner.name}` });
      }
      await finishRenames(database);
      return partner;
    },
    async changeOrigin(name, origin, newOrigin) {
      const [from, to] = [readOrigin(origin), readOrigin(newOrigin)];
      const partner = await changePartnerOrigin(database, name, from, to);
      if (from === to) return;
      await recordLostOrigin(partner, from);
      await audit('change_origin', partner);
      await moveWeeklyScan(partner, from, to);
    },
    async removeOrigin(name, origin) {
      const partner = await removePartnerOrigin(database, name, readOrigin(origin));
      await recordLostOrigin(partner, readOrigin(origin));
      await audit('remove_origin', partner);
    },
    async remove(name) {
      const partner = await requirePartner(database, name);
      const removal = await describeRemoval(database, partner);
      await database.recordDeletions('partners', [partner._id]);
      const { deletedCount } = await database.partners.deleteOne({ _id: partner._id });
      if (deletedCount > 0) await audit('remove_partner', partner);
      // At once, or a partner that is given the same name would inherit its scans and its draft.
      const partnerIds = await listPartnerIds(database);
      await applyScanRetention(database, partnerIds);
      await applyBannerRetention(database, partnerIds);
      return { name: partner.name, ...removal };
    },
  };
}
