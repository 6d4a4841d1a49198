import type { AlarmChecks } from '../alarms/alarms';
import { spaceAlarms, stallAlarms } from '../alarms/database-alarms';
import { incidentAlarms, incidentRecorder } from '../alarms/incidents';
import { writeAudit } from '../audit/audit-log';
import { worksOnEnquiries } from '../auth/collections';
import { findUnrestoredMessages } from '../backups/safeguards';
import { backupAlarms } from '../backups/status';
import { CATALOGUE } from '../banners/catalogue/catalogue';
import { createPublishedBanners, type PublishedBanners } from '../banners/published';
import type { ErasingParts } from '../content/people';
import { createPublishedContent, type PublishedContent } from '../content/published';
import type { RecordIncident } from '#contract/alarms';
import { deliveryAlarms, mailLoginAlarms } from '../delivery/alarms';
import { forgetRecipient } from '../delivery/mail/confirmation-cap';
import { createDeliveryRules } from '../delivery/rules';
import { retentionAlarms } from '../enquiries/handled-days';
import type { EnquiryParts } from '../enquiries/parts';
import { countDays } from '../figures/days';
import { ENQUIRY_SOURCE } from '../figures/enquiry-figures';
import { eraseFiles, missingFiles, photosOf } from '../files/store';
import { createPublishedNews, type PublishedNews } from '../news/published';
import { forgetAuthors } from '../news/write';
import { isAmong } from '../partners/origins';
import { listPartnerIds } from '../partners/partners';
import type { Config } from '#platform/config/config';
import type { Log } from '#platform/log';
import { warsawDay } from '#platform/time';
import type { ScanParts } from '../scan/jobs/parts';
import type { AppDatabase } from './database';

export interface Features extends EnquiryParts, Omit<ErasingParts, 'database' | 'audit'> {
  database: AppDatabase;
  alarmChecks: AlarmChecks;
  content: PublishedContent;
  news: PublishedNews;
  missingFiles(names: string[]): Promise<string[]>;
}

/** No feature imports another. What one needs of another is handed over here. */
export function joinFeatures(config: Config, database: AppDatabase): Features {
  return {
    config,
    database,
    content: createPublishedContent(config, database),
    news: createPublishedNews(config, database),
    missingFiles: (names) => missingFiles(database, names),
    photosOf: (people) => photosOf(database, people),
    eraseFiles: (names) => eraseFiles(database, names),
    forgetAuthors: (names) => forgetAuthors(database, names),
    deliveryRules: createDeliveryRules(config),
    audit: (entry) => writeAudit(database, entry),
    async worksOnEnquiries(username) {
      const user = await database.users.findOne({ username });
      return user !== null && worksOnEnquiries(user);
    },
    forgetRecipient: (email) => forgetRecipient(database, email),
    findUnrestored: (email) => findUnrestoredMessages(config, database, email),
    recountFigures: (createdAt) => countDays(database, ENQUIRY_SOURCE, createdAt.map(warsawDay)),
    alarmChecks: {
      mail: () => mailLoginAlarms(config),
      deliveries: () => deliveryAlarms(config, database),
      incidents: () => incidentAlarms(database),
      backups: () => backupAlarms(config, database),
      retention: () => retentionAlarms({ config, database }),
      space: () => spaceAlarms(config, database),
      writes: () => stallAlarms(database),
    },
  };
}

/** What only a server needs: its log, and what it keeps in memory. */
export interface ServerFeatures extends Features {
  log: Log;
  banners: PublishedBanners;
  /** The period in force, which the legal pages quote. */
  retention: { handledDays: number };
  recordIncident: RecordIncident;
}

export function joinServerFeatures(
  config: Config,
  database: AppDatabase,
  log: Log,
): ServerFeatures {
  const banners = createPublishedBanners({ config, database, log }, () => listPartnerIds(database));
  const recordIncident = incidentRecorder({ config, database, log });
  return {
    ...joinFeatures(config, database),
    log,
    retention: { handledDays: config.retentionHandledDays },
    banners,
    recordIncident,
  };
}

export function scanPartsOf({ config, database, log }: ServerFeatures): ScanParts {
  return {
    config,
    database,
    log,
    isAmong,
    catalogue: CATALOGUE,
    findPartner: (id) => database.partners.findOne({ _id: id }),
    emailOf: async (username) => (await database.users.findOne({ username }))?.email,
  };
}
