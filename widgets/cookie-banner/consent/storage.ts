// The two keys in localStorage: the record, whose five fields are public, and the rest beside it.
import { CONSENT_KEY, CONSENT_META_SUFFIX } from '../../../api/contract/browser-storage';
import type {
  ConsentCategories,
  ConsentReceipt,
  ConsentRecord,
} from '../../../api/contract/consent';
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

/** Storage may be blocked, and any script of the page may have written anything to it. */
function read(key: string): object {
  try {
    return Object(JSON.parse(localStorage.getItem(key) ?? '')) as object;
  } catch {
    return {};
  }
}

function write(key: string, value: object): void {
  try {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Storage is full: an older value left behind could grant what has just been withdrawn.
      localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked: the choice holds in memory, for this page.
  }
}

export const readRecord = (settings: BannerSettings): Partial<ConsentRecord> =>
  read(recordKey(settings));

export const readMeta = (settings: BannerSettings): ConsentMeta => read(metaKey(settings));

export const writeRecord = (settings: BannerSettings, record: Partial<ConsentRecord>): void =>
  write(recordKey(settings), record);

export const writeMeta = (settings: BannerSettings, meta: ConsentMeta): void =>
  write(metaKey(settings), meta);
