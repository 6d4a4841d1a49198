import * as z from 'zod/mini';
import { readAuditPage } from '../../audit/audit-log';
import { AUDIT_KIND_NAMES } from '#contract/audit';
import { cursorField } from '#platform/db/paging';
import { oneOf, parseFields } from '#platform/http/fields';
import type { StaffParts, StaffRouter } from '../parts';
import { needs } from '../permissions';

const pageSchema = z.object({
  cursor: cursorField,
  kind: z._default(oneOf(AUDIT_KIND_NAMES), 'data'),
});

export function addAuditRoutes(router: StaffRouter, { database }: StaffParts): void {
  router.get('/audit', needs('accounts'), async (ctx) => {
    const { cursor, kind } = parseFields(pageSchema, ctx.query);
    ctx.body = await readAuditPage(database, cursor, kind);
  });
}
