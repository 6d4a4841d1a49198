import type { ConsentService } from '#contract/consent-services';
import type { Platform } from '#platform/platform';
import type { ScanCollections } from './collections';

/** What scans need of other features. */
export interface ScanParts extends Platform<ScanCollections> {
  catalogue: ConsentService[];
  findPartner(id: string): Promise<{ name: string; origins: string[] } | null>;
  /** Whether one of a partner's origins, which may be patterns, covers this one. */
  isAmong(origins: string[], origin: string): boolean;
  emailOf(username: string): Promise<string | undefined>;
}
