import type { Collection } from 'mongodb';
import type { AuditEntry, AuditPage } from '../contract/audit';
import { AUDIT_LOG_MONTHS } from '../contract/retention';
import { EXPIRY_INDEX, type CollectionSpecs } from '../platform/db/collections';
import { afterCursor, NEWEST_FIRST, READ_AHEAD, toPage } from '../platform/db/paging';
import { newId } from '../platform/new-id';
import { addMonths } from '../platform/time';

interface AuditDocument extends AuditEntry {
  _id: string;
  createdAt: Date;
  expiresAt: Date;
}

export interface AuditCollections {
  auditLog: Collection<AuditDocument>;
}

export const AUDIT_COLLECTIONS: CollectionSpecs<AuditCollections> = {
  auditLog: { name: 'audit_log', indexes: [EXPIRY_INDEX, { key: NEWEST_FIRST }] },
};

export async function writeAudit({ auditLog }: AuditCollections, entry: AuditEntry): Promise<void> {
  const createdAt = new Date();
  const expiresAt = addMonths(createdAt, AUDIT_LOG_MONTHS);
  await auditLog.insertOne({ _id: newId(), ...entry, createdAt, expiresAt });
}

export async function readAuditPage(
  { auditLog }: AuditCollections,
  cursor: string | undefined,
): Promise<AuditPage> {
  const { items, nextCursor } = toPage(
    await auditLog.find(afterCursor(cursor), { sort: NEWEST_FIRST, limit: READ_AHEAD }).toArray(),
  );
  const entries = items.map(({ _id: id, createdAt, actor, action, count }) => ({
    id,
    at: createdAt.toISOString(),
    actor,
    action,
    count,
  }));
  return { entries, nextCursor };
}
