import type { Platform } from '#platform/platform';
import type { DeliveryCollections } from './collections';

/** All that this feature reads of the staff's accounts. */
interface Addresses {
  users: { findOne(filter: { username: string }): Promise<{ email?: string } | null> };
}

export interface DeliveryParts extends Platform<DeliveryCollections & Addresses> {
  /** Puts a closed enquiry back among the open ones. */
  reopen: (messageId: string) => Promise<unknown>;
  worksOnEnquiries(username: string): Promise<boolean>;
}
