import { createHash } from 'node:crypto';
import type { Collection } from 'mongodb';
import {
  AUDIT_KINDS,
  type AuditAction,
  type AuditEntry,
  type AuditKind,
  type AuditPage,
} from '#contract/audit';
import { AUDIT_LOG_MONTHS } from '#contract/retention';
import { EXPIRY_INDEX, type CollectionSpecs } from '#platform/db/collections';
import { afterCursor, NEWEST_FIRST, READ_AHEAD, toPage } from '#platform/db/paging';
import { newId } from '#platform/new-id';
import { addMonths, HOUR } from '#platform/time';

interface AuditDocument extends AuditEntry {
  _id: string;
  createdAt: Date;
  expiresAt: Date;
}

export interface AuditCollections {
  auditLog: Collection<AuditDocument>;
}

export const AUDIT_COLLECTIONS: CollectionSpecs<AuditCollections> = {
  auditLog: {
    name: 'audit_log',
    indexes: [EXPIRY_INDEX, { key: NEWEST_FIRST }, { key: { action: 1, ...NEWEST_FIRST } }],
  },
};

export async function writeAudit({ auditLog }: AuditCollections, entry: AuditEntry): Promise<void> {
  const createdAt = new Date();
  const expiresAt = addMonths(createdAt, AUDIT_LOG_MONTHS);
  await auditLog.insertOne({ _id: newId(), ...entry, createdAt, expiresAt });
}

/** For what a stranger can cause: one entry for an account in an hour, however often it happens. */
export async function tallyAudit(
  { auditLog }: AuditCollections,
  action: AuditAction,
  account: string,
): Promise<void> {
  const createdAt = new Date();
  const hour = Math.floor(createdAt.getTime() / HOUR);
  const _id = createHash('sha256').update(`${action} ${hour} ${account}`).digest('hex');
  const expiresAt = addMonths(createdAt, AUDIT_LOG_MONTHS);
  const first = { action, actor: account, subject: account, createdAt, expiresAt };
  await auditLog.updateOne({ _id }, { $inc: { count: 1 }, $setOnInsert: first }, { upsert: true });
}

export async function readAuditPage(
  { auditLog }: AuditCollections,
  cursor: string | undefined,
  kind: AuditKind,
): Promise<AuditPage> {
  const actions = Object.keys(AUDIT_KINDS[kind].actions) as AuditAction[];
  const filter = { ...(kind !== 'all' && { action: { $in: actions } }), ...afterCursor(cursor) };
  const { items, nextCursor } = toPage(
    await auditLog.find(filter, { sort: NEWEST_FIRST, limit: READ_AHEAD }).toArray(),
  );
  const entries = items.map(({ _id: id, createdAt, expiresAt, ...entry }) => ({
    id,
    at: createdAt.toISOString(),
    ...entry,
  }));
  return { entries, nextCursor };
}
