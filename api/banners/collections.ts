import type { Collection } from 'mongodb';
import type { BannerConfig, PublishedBanner } from '#contract/site-banner';
import { EXPIRY_INDEX, type CollectionSpecs } from '#platform/db/collections';

/** Never edited, because receipts cite it. */
export interface BannerVersionDocument {
  /** Random: after a restore, a version's number may be given a second time. */
  _id: string;
  /** The partner's id, which a rename keeps. */
  partnerId: string;
  version: number;
  config: BannerConfig;
  banner: PublishedBanner;
  publishedAt: Date;
  publishedBy: string;
  /** Only once the partner has been removed. */
  expiresAt?: Date;
}

export interface BannerDraftDocument {
  /** The partner's id. */
  _id: string;
  /** As JSON, since it has not been checked. */
  config: string;
  basedOn: number;
  /** The tab that saved it last: a random id. */
  editor: string;
  /** New at each save. */
  stamp: string;
}

export interface BannerCollections {
  bannerVersions: Collection<BannerVersionDocument>;
  bannerDrafts: Collection<BannerDraftDocument>;
}

export const BANNER_COLLECTIONS: CollectionSpecs<BannerCollections> = {
  bannerVersions: {
    name: 'banner_versions',
    indexes: [EXPIRY_INDEX, { key: { partnerId: 1, version: -1 }, unique: true }],
  },
  bannerDrafts: { name: 'banner_drafts' },
};
