import type { Platform } from '../platform/platform';
import type { DeliveryCollections } from './collections';

export interface DeliveryParts extends Platform<DeliveryCollections> {
  /** Puts a closed enquiry back among the open ones. */
  reopen: (messageId: string) => Promise<unknown>;
}
