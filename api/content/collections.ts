import type { Collection } from 'mongodb';
import type { Edits, LegalPage } from '#contract/content';
import type { Language } from '#contract/language';
import type { Draft, VersionSummary } from '#contract/panel-content';
import { EXPIRY_INDEX, type CollectionSpecs } from '#platform/db/collections';

/** Never edited, because messages cite it, except to erase a member of the team. */
export interface ContentVersionDocument extends Omit<VersionSummary, 'id'> {
  /** The moment of publication, in ISO form. So the latest is live, also after a restore. */
  _id: string;
  /** All of them, and not only this version's. */
  edits: Edits;
  /** The version that last changed each legal page. */
  legalVersions: Partial<Record<LegalPage, string>>;
  /** Only once a newer one has replaced it. */
  expiresAt?: Date;
}

export interface PolicyTextDocument {
  /** The hash of `html`, which messages cite. */
  _id: string;
  lang: Language;
  /** The page's `<main>`. */
  html: string;
  expiresAt: Date;
}

export interface ContentCollections {
  policyTexts: Collection<PolicyTextDocument>;
  contentVersions: Collection<ContentVersionDocument>;
  /** One document, which all editors share. */
  contentDraft: Collection<Draft & { _id: 'draft' }>;
}

export const CONTENT_COLLECTIONS: CollectionSpecs<ContentCollections> = {
  contentVersions: { name: 'content_versions', indexes: [EXPIRY_INDEX] },
  policyTexts: { name: 'policy_texts', indexes: [EXPIRY_INDEX] },
  contentDraft: { name: 'content_draft' },
};
