import type { Platform } from '#platform/platform';
import type { DeliveryCollections } from './collections';

export interface DeliveryParts extends Platform<DeliveryCollections> {
  /** Puts a closed enquiry back among the open ones. */
  reopen: (messageId: string) => Promise<unknown>;
  /** Asked as each mail is sent, so that none goes to someone who has left since it was queued. */
  addressOf(username: string | undefined): Promise<string | undefined>;
}
