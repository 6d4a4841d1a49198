import { AUDIT_COLLECTIONS } from '../audit/audit-log';
import { AUTH_COLLECTIONS } from '../auth/collections';
import { backupSafeguards } from '../backups/safeguards';
import { BANNER_COLLECTIONS } from '../banners/collections';
import { CONSENT_COLLECTIONS } from '../consent/collections';
import { CONTENT_COLLECTIONS } from '../content/collections';
import { CHANNEL_NAMES } from '../delivery/channel-list';
import { deliveryCollections } from '../delivery/collections';
import { ENQUIRY_COLLECTIONS } from '../enquiries/collections';
import { addSearchTerms } from '../enquiries/search/add-search-terms';
import { upgradeMessagesToFormat2 } from '../enquiries/to-format-2';
import { FIGURE_COLLECTIONS } from '../figures/collections';
import { FILE_COLLECTIONS } from '../files/collections';
import { NEWS_COLLECTIONS } from '../news/collections';
import { PARTNER_COLLECTIONS } from '../partners/collections';
import type { Config } from '#platform/config/config';
import { PLATFORM_COLLECTIONS, type PlatformCollections } from '#platform/db/collections';
import {
  createDatabase,
  type Database,
  type DatabaseOptions,
  type Schema,
} from '#platform/db/database';
import { createHashKey } from '#platform/db/migrations';
import type { Log } from '#platform/log';
import { SCAN_COLLECTIONS } from '../scan/jobs/collections';
import type { StaffCollections } from '../staff/parts';

export type AppCollections = PlatformCollections & StaffCollections;
export type AppDatabase = Database<AppCollections>;

/** Each feature hands in its collections and indexes here. */
export const SCHEMA: Schema<AppCollections> = {
  collections: {
    ...PLATFORM_COLLECTIONS,
    ...ENQUIRY_COLLECTIONS,
    ...deliveryCollections(CHANNEL_NAMES),
    ...CONSENT_COLLECTIONS,
    ...BANNER_COLLECTIONS,
    ...CONTENT_COLLECTIONS,
    ...NEWS_COLLECTIONS,
    ...FILE_COLLECTIONS,
    ...PARTNER_COLLECTIONS,
    ...SCAN_COLLECTIONS,
    ...FIGURE_COLLECTIONS,
    ...AUTH_COLLECTIONS,
    ...AUDIT_COLLECTIONS,
  },
  // Append only. Released databases have had the earlier ones.
  migrations: [
    createHashKey,
    upgradeMessagesToFormat2,
    // Format 3 finds domains, whole numbers and notes.
    addSearchTerms,
    // Format 4 finds the end of a long message, and the addresses in a text.
    addSearchTerms,
  ],
};

export const CURRENT_FORMAT = SCHEMA.migrations.length;

export function connectDatabase(uri: string, options: DatabaseOptions = {}): AppDatabase {
  return createDatabase(SCHEMA, uri, options);
}

/** The database of MONGODB_URI, or else the local one in DATA_DIR. */
export async function openDatabase(
  config: Pick<Config, 'mongodbUri' | 'dataDir' | 'mongodBin' | 'backupDir' | 'backupPublicKey'>,
  log?: Log,
): Promise<AppDatabase> {
  const safeguards = backupSafeguards(config.backupDir, config.backupPublicKey);
  if (config.mongodbUri) return connectDatabase(config.mongodbUri, { safeguards });
  const { useLocalMongod } = await import('../ops/local-mongod/local-mongod');
  const local = await useLocalMongod(config.dataDir, config.mongodBin);
  return connectDatabase(local.uri(), { local, log, safeguards });
}

/** What to tell an operator whose command met an outage. */
export function unreachableText({ mongodbUri, dataDir }: Config): string {
  return mongodbUri
    ? 'The database is unreachable. Check MONGODB_URI and the server.'
    : `The local database is unreachable. Check the space on its disk, and mongod.log in ${dataDir}.`;
}
