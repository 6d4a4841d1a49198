import { AUDIT_LOG_MONTHS } from '../contract/retention';
import type { Database } from '../platform/db/database';
import type { AuditDocument } from '../platform/db/documents';
import { newId } from '../platform/new-id';
import { addMonths } from '../platform/time';

export async function writeAudit(
  { auditLog }: Database,
  { action, actor, count }: Pick<AuditDocument, 'action' | 'actor' | 'count'>,
): Promise<void> {
  const createdAt = new Date();
  const expiresAt = addMonths(createdAt, AUDIT_LOG_MONTHS);
  await auditLog.insertOne({ _id: newId(), action, actor, count, createdAt, expiresAt });
}
