import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SiteContent } from '#contract/content';
import type { Config } from '#platform/config/config';
import type { Database } from '#platform/db/database';
import { writeWhole } from '#platform/write-whole';
import type { ContentCollections } from './collections';
import {
  latestVersion,
  latestVersionId,
  policyVersionOf,
  SHIPPED,
  siteContentOf,
  type Version,
} from './versions';

export interface PublishedContent {
  /** The same object until another version is published. */
  current(): SiteContent;
  policyVersion(): string;
  /** Reads what is published now. */
  refresh(): Promise<void>;
}

function readCopy(file: string): Version {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as Version;
  } catch {
    return SHIPPED;
  }
}

/**
 * Holds the live version in memory, and a copy of it on the disk for a server that starts while
 * the database is down.
 */
export function createPublishedContent(
  { dataDir }: Config,
  database: Database<ContentCollections>,
): PublishedContent {
  const copyFile = join(dataDir, 'published-content.json');
  let version = readCopy(copyFile);
  let content = siteContentOf(version);
  let copiedId = version._id;
  let loading = Promise.resolve();

  async function load(): Promise<void> {
    if ((await database.withinDeadline(() => latestVersionId(database))) !== version._id) {
      version = await database.withinDeadline(() => latestVersion(database));
      content = siteContentOf(version);
    }
    if (copiedId === version._id) return;
    await writeWhole(copyFile, JSON.stringify(version));
    copiedId = version._id;
  }

  return {
    current: () => content,
    policyVersion: () => policyVersionOf(version),
    refresh() {
      // In turn, so that a slow read of an older version never lands last.
      loading = loading.then(load, load);
      return loading;
    },
  };
}
