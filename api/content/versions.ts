import { LEGAL_PAGES_SHIPPED, type SiteContent } from '#contract/content';
import { filesIn } from '#contract/files';
import { SHIPPED_VERSION, type VersionSummary } from '#contract/panel-content';
import { warsawDay } from '#platform/time';
import type { ContentCollections, ContentVersionDocument } from './collections';

export type Version = Pick<ContentVersionDocument, '_id' | 'edits' | 'legalVersions'>;

export const SHIPPED: Version = { _id: SHIPPED_VERSION, edits: {}, legalVersions: {} };

const NEWEST = { sort: { _id: -1 } } as const;

/** The one that visitors get, or the one that was live `before` another. */
export async function latestVersion(
  { contentVersions }: ContentCollections,
  before?: string,
): Promise<Version> {
  return (await contentVersions.findOne(before ? { _id: { $lt: before } } : {}, NEWEST)) ?? SHIPPED;
}

export async function latestVersionId({ contentVersions }: ContentCollections): Promise<string> {
  const latest = await contentVersions.findOne({}, { ...NEWEST, projection: { _id: 1 } });
  return latest?._id ?? SHIPPED_VERSION;
}

export async function findVersion(
  { contentVersions }: ContentCollections,
  id: string,
): Promise<Version | null> {
  return id === SHIPPED_VERSION ? SHIPPED : contentVersions.findOne({ _id: id });
}

export function listVersions({ contentVersions }: ContentCollections): Promise<VersionSummary[]> {
  return contentVersions
    .find({}, { ...NEWEST, projection: { edits: 0 } })
    .map(({ _id: id, publishedBy, changes, parts }) => ({ id, publishedBy, changes, parts }))
    .toArray();
}

/** A release that rewrites a legal page brings a later date than the owner's last change. */
const orShipped = (version = ''): string =>
  version > LEGAL_PAGES_SHIPPED ? version : LEGAL_PAGES_SHIPPED;

/** What a message records: the version that last changed the policy, or the date of ours. */
export const policyVersionOf = ({ legalVersions }: Version): string =>
  orShipped(legalVersions.privacy);

export function siteContentOf({ edits, legalVersions }: Version): SiteContent {
  const dates = Object.entries(legalVersions).map(([page, version]) => [
    page,
    warsawDay(new Date(orShipped(version))),
  ]);
  return { edits, legalDates: Object.fromEntries(dates) as SiteContent['legalDates'] };
}

/** Those that the draft or any version mentions. */
export async function filesOfContent(database: ContentCollections): Promise<string[]> {
  const names = new Set(filesIn(JSON.stringify(await database.contentDraft.findOne())));
  for await (const { edits } of database.contentVersions.find({}, { batchSize: 20 })) {
    for (const name of filesIn(JSON.stringify(edits))) names.add(name);
  }
  return [...names];
}
