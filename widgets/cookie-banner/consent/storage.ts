// The two keys in localStorage: the record, whose five fields are public, and the rest beside it.
import { CONSENT_KEY, CONSENT_META_SUFFIX } from '#contract/browser-storage';
import type { ConsentCategories, ConsentReceipt, ConsentRecord } from '#contract/consent';
import { readStored, writeStored } from '#contract/stored-json';
import type { Answers } from './answers';
import type { BannerSettings } from './consent-store';

export interface ConsentMeta {
  id?: string;
  /** The id of the choice that this one replaced. */
  previous?: string;
  revision?: number;
  /** Global Privacy Control was on when the choice was made. */
  gpc?: boolean;
  unsent?: ConsentReceipt[];
  /** What the visitor granted, where the record now says less because less may run. */
  held?: Partial<ConsentCategories>;
  answers?: Answers;
  since?: string;
  /** True for a copy of the shared cookie, false if the browser refused that, and absent without sharing. */
  shared?: boolean;
}

export const recordKey = (settings: BannerSettings): string => settings.storageKey || CONSENT_KEY;

export const metaKey = (settings: BannerSettings): string =>
  recordKey(settings) + CONSENT_META_SUFFIX;

export const revisionOf = (source: { revision?: number | string }): number =>
  Math.max(parseInt(source.revision as string) || 1, 1);

export const readRecord = (settings: BannerSettings): Partial<ConsentRecord> =>
  readStored('localStorage', recordKey(settings));

export const readMeta = (settings: BannerSettings): ConsentMeta =>
  readStored('localStorage', metaKey(settings));

export const writeRecord = (settings: BannerSettings, record: Partial<ConsentRecord>): void =>
  void writeStored('localStorage', recordKey(settings), record);

export const writeMeta = (settings: BannerSettings, meta: ConsentMeta): void =>
  void writeStored('localStorage', metaKey(settings), meta);
