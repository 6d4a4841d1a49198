import type { AuditEntry } from '#contract/audit';
import type { DeliveryRules, StoredEnquiry } from '#contract/stored-enquiry';
import type { Config } from '#platform/config/config';
import type { EnquiryDatabase } from './collections';

/** What this feature needs. It imports no other feature, so their share is handed in. */
export interface EnquiryParts {
  config: Config;
  database: EnquiryDatabase;
  deliveryRules: DeliveryRules;
  audit(entry: AuditEntry): Promise<void>;
  worksOnEnquiries(username: string): Promise<boolean>;
  /** Erases what delivery holds on an address outside its messages. */
  forgetRecipient(email: string): Promise<void>;
  /** An address's messages that wait in the backup of a lost database. */
  findUnrestored(email: string): Promise<StoredEnquiry[]>;
  /** Counts again the days of messages, given by their `createdAt`, that were erased or will expire sooner. */
  recountFigures(createdAt: Date[]): Promise<void>;
  /** Saves this process's delivery workers the wait for their next poll. */
  wakeDeliveries?: () => void;
}
