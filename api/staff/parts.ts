import type { Router } from '@koa/router';
import type { AlarmChecks } from '../alarms/alarms';
import type { AuditCollections } from '../audit/audit-log';
import type { AuthCollections } from '../auth/collections';
import type { Login, Principal } from '../auth/sessions';
import type { BannerCollections } from '../banners/collections';
import type { ConsentCollections } from '../consent/collections';
import type { ContentCollections } from '../content/collections';
import type { ErasingParts } from '../content/people';
import type { PublishedContent } from '../content/published';
import type { GoLiveStep } from '#contract/go-live';
import type { EditableSite } from '#contract/site';
import type { DeliveryCollections } from '../delivery/collections';
import type { EnquiryCollections } from '../enquiries/collections';
import type { EnquiryParts } from '../enquiries/parts';
import type { FigureCollections } from '../figures/collections';
import type { FileCollections } from '../files/collections';
import type { Prepared, Upload } from '../files/prepare-upload';
import type { NewsCollections } from '../news/collections';
import type { PublishedNews } from '../news/published';
import type { PartnerCollections } from '../partners/collections';
import type { Database } from '#platform/db/database';
import type { Log } from '#platform/log';
import type { ScanCollections } from '../scan/jobs/collections';

export type StaffCollections = EnquiryCollections &
  DeliveryCollections &
  ConsentCollections &
  BannerCollections &
  ContentCollections &
  NewsCollections &
  FileCollections &
  PartnerCollections &
  ScanCollections &
  FigureCollections &
  AuthCollections &
  AuditCollections;

/** What the panel's routes are built from. */
export interface StaffParts extends EnquiryParts, Omit<ErasingParts, 'database' | 'audit'> {
  database: Database<StaffCollections>;
  log: Log;
  alarmChecks: AlarmChecks;
  missingForGoLive(): Promise<GoLiveStep[]>;
  content: PublishedContent;
  news: PublishedNews;
  site: EditableSite;
  prepareUpload(upload: Upload): Promise<Prepared>;
  missingFiles(names: string[]): Promise<string[]>;
}

export interface StaffState {
  principal: Principal;
  /** The stored account and session behind the principal. Never send it: it holds secrets. */
  login: Login;
}

export type StaffRouter = Router<StaffState>;
