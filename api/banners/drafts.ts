import type { BannerDraft } from '#contract/panel-banners';
import type { BannerConfig } from '#contract/site-banner';
import type { Database } from '#platform/db/database';
import { unlessDuplicate } from '#platform/db/errors';
import { newId } from '#platform/new-id';
import type { BannerCollections } from './collections';

interface DraftChange extends Omit<BannerDraft, 'config'> {
  /** Null discards the draft. */
  config: object | null;
  editor: string;
}

export async function findDraft(
  { bannerDrafts }: BannerCollections,
  partnerId: string,
): Promise<BannerDraft | null> {
  const draft = await bannerDrafts.findOne({ _id: partnerId });
  if (!draft) return null;
  return {
    config: JSON.parse(draft.config) as BannerConfig,
    basedOn: draft.basedOn,
    seen: draft.stamp,
  };
}

/** Another editor's draft is touched only by one who has seen it. False if that kept this one from being saved. */
export async function changeDraft(
  database: Database<BannerCollections>,
  partnerId: string,
  { config, basedOn, editor, seen }: DraftChange,
): Promise<boolean> {
  const known = { _id: partnerId, $or: [{ editor }, { stamp: seen ?? '' }] };
  const draft = { config: JSON.stringify(config), basedOn, editor, stamp: newId() };
  if (config)
    return Boolean(
      await unlessDuplicate(database.bannerDrafts.replaceOne(known, draft, { upsert: true })),
    );
  if (await database.bannerDrafts.findOne(known)) {
    await database.recordDeletions('banner_drafts', [partnerId]);
    await database.bannerDrafts.deleteOne(known);
  }
  return true;
}
