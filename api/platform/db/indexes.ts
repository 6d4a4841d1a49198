import type { IndexDescription } from 'mongodb';
import { CHANNELS } from '../../delivery/state';
import { INBOX_INDEXES } from '../../enquiries/search/indexes';
import type { Collections } from './collections';

const EXPIRY: IndexDescription = { key: { expiresAt: 1 }, expireAfterSeconds: 0 };

const INDEXES: Partial<Record<keyof Collections, IndexDescription[]>> = {
  // Each entry that a new message adds slows intake, so an index here is sparse where it can be.
  messages: [
    EXPIRY,
    { key: { createdAt: -1, _id: -1 } },
    { key: { emailKey: 1 } },
    { key: { spamKeys: 1 }, sparse: true },
    { key: { 'idempotency.key': 1 }, unique: true, sparse: true },
    {
      key: { 'quarantine.digestedAt': 1 },
      partialFilterExpression: { quarantine: { $exists: true } },
    },
    ...CHANNELS.map((channel) => ({ key: { [`deliveries.${channel}.dueAt`]: 1 }, sparse: true })),
    {
      key: { 'deliveries.staff.state': 1 },
      partialFilterExpression: { 'deliveries.staff.state': 'failed' },
    },
    ...INBOX_INDEXES,
  ],
  partners: [{ key: { origins: 1 }, unique: true }],
  refusedOrigins: [EXPIRY],
  consentReceipts: [EXPIRY, { key: { origin: 1, createdAt: -1 } }],
  toastCounts: [EXPIRY],
  auditLog: [EXPIRY, { key: { createdAt: -1, _id: -1 } }],
  users: [{ key: { username: 1 }, unique: true }],
  sessions: [EXPIRY],
  confirmationCaps: [EXPIRY],
  rateLimits: [
    { key: { expire: 1 }, expireAfterSeconds: 0 },
    { key: { key: 1 }, unique: true },
  ],
};

/** Runs at every start, so adding an index needs no migration. */
export async function ensureIndexes(collections: Collections): Promise<void> {
  await Promise.all(
    Object.entries(INDEXES).map(([name, indexes]) =>
      collections[name as keyof Collections].createIndexes(indexes),
    ),
  );
}
