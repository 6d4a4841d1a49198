import type { Collection } from 'mongodb';
import type { StoredEnquiry } from '#contract/stored-enquiry';
import { EXPIRY_INDEX, type CollectionSpecs } from '#platform/db/collections';
import type { Database } from '#platform/db/database';

/** The messages lately confirmed to one mailbox, or to anyone. */
export interface ConfirmationCapDocument {
  /** A keyed hash of the mailbox, or `hour` or `day` for all mailboxes together. */
  _id: string;
  messageIds: string[];
  expiresAt: Date;
}

export interface DeliveryCollections {
  /** The messages themselves, of which this feature changes only the deliveries and the digest's mark. */
  outbox: Collection<StoredEnquiry>;
  confirmationCaps: Collection<ConfirmationCapDocument>;
}

export type DeliveryDatabase = Database<DeliveryCollections>;

export function deliveryCollections(channels: string[]): CollectionSpecs<DeliveryCollections> {
  return {
    outbox: {
      name: 'contact_messages',
      indexes: [
        ...channels.map((name) => ({ key: { [`deliveries.${name}.dueAt`]: 1 }, sparse: true })),
        {
          key: { 'deliveries.staff.state': 1 },
          partialFilterExpression: { 'deliveries.staff.state': 'failed' },
        },
        { key: { 'replies.delivery.dueAt': 1 }, sparse: true },
        {
          key: { 'replies.delivery.state': 1 },
          partialFilterExpression: { 'replies.delivery.state': 'failed' },
        },
        {
          key: { 'quarantine.digestedAt': 1 },
          partialFilterExpression: { quarantine: { $exists: true } },
        },
      ],
    },
    confirmationCaps: { name: 'confirmation_caps', indexes: [EXPIRY_INDEX] },
  };
}
