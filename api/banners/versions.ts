import type { ConsentService } from '#contract/consent-services';
import { CONSENT_RECEIPT_MONTHS } from '#contract/retention';
import type { BannerConfig } from '#contract/site-banner';
import { unlessDuplicate } from '#platform/db/errors';
import { newId } from '#platform/new-id';
import { addMonths } from '#platform/time';
import type { BannerCollections, BannerVersionDocument } from './collections';
import { expandConfig } from './expand-config';

/** Without a number, the one that visitors get. */
export function findVersion(
  { bannerVersions }: BannerCollections,
  partnerId: string,
  version?: number,
): Promise<BannerVersionDocument | null> {
  const filter = { partnerId, ...(version !== undefined && { version }) };
  return bannerVersions.findOne(filter, { sort: { version: -1 } });
}

/** The id of each partner's latest version, by the partner's id. */
export async function latestVersionIds({
  bannerVersions,
}: BannerCollections): Promise<Map<string, string>> {
  const latest = bannerVersions.aggregate<{ _id: string; id: string }>([
    { $sort: { partnerId: 1, version: -1 } },
    { $group: { _id: '$partnerId', id: { $first: '$_id' } } },
  ]);
  return new Map(await latest.map(({ _id, id }) => [_id, id] as const).toArray());
}

/** The services that needed consent and that this version lacks, each as it was last described. */
export function droppedServices(
  { bannerVersions }: BannerCollections,
  { partnerId, version, banner }: Pick<BannerVersionDocument, 'partnerId' | 'version' | 'banner'>,
): Promise<ConsentService[]> {
  const declared = banner.services.map(({ id }) => id);
  return bannerVersions
    .aggregate<ConsentService>([
      { $match: { partnerId, version: { $lt: version } } },
      { $sort: { version: -1 } },
      { $unwind: '$banner.services' },
      { $group: { _id: '$banner.services.id', last: { $first: '$banner.services' } } },
      // Every server must write the same script.
      { $sort: { _id: 1 } },
      { $replaceWith: '$last' },
      { $match: { id: { $nin: declared }, category: { $ne: 'necessary' } } },
    ])
    .toArray();
}

/** Null if somebody else has just published a version of that number. */
export async function insertVersion(
  { bannerVersions }: BannerCollections,
  fields: { partnerId: string; version: number; config: BannerConfig; publishedBy: string },
): Promise<BannerVersionDocument | null> {
  const banner = expandConfig(fields.config);
  const document = { _id: newId(), ...fields, banner, publishedAt: new Date() };
  return (await unlessDuplicate(bannerVersions.insertOne(document))) && document;
}

/**
 * Resolves to the number for a version from a backup. After a loss of the database its own may
 * have been given again, so those published later move up, and the live banner stays live.
 */
export async function makeRoomForVersion(
  { bannerVersions }: BannerCollections,
  { partnerId, version, publishedAt }: BannerVersionDocument,
): Promise<number> {
  const options = { sort: { version: -1 }, projection: { version: 1, publishedAt: 1 } } as const;
  const others = await bannerVersions.find({ partnerId }, options).toArray();
  const later = others.filter((other) => other.publishedAt > publishedAt);
  const number = Math.max(version, (others[later.length]?.version ?? 0) + 1);
  const shift = number + 1 - (later.at(-1)?.version ?? Infinity);
  for (const { _id } of shift > 0 ? later : []) {
    await bannerVersions.updateOne({ _id }, { $inc: { version: shift } });
  }
  return number;
}

/**
 * A removed partner's versions stay for as long as a receipt may cite them, and its draft goes at
 * once. One that is registered again gets its versions back.
 */
export async function applyBannerRetention(
  { bannerVersions, bannerDrafts }: BannerCollections,
  partnerIds: string[],
): Promise<void> {
  await bannerVersions.updateMany(
    { partnerId: { $nin: partnerIds }, expiresAt: { $exists: false } },
    { $set: { expiresAt: addMonths(new Date(), CONSENT_RECEIPT_MONTHS) } },
  );
  await bannerVersions.updateMany(
    { partnerId: { $in: partnerIds }, expiresAt: { $exists: true } },
    { $unset: { expiresAt: true } },
  );
  await bannerDrafts.deleteMany({ _id: { $nin: partnerIds } });
}
