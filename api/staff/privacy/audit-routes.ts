import * as z from 'zod/mini';
import { readAuditPage } from '../../audit/audit-log';
import { cursorField } from '../../platform/db/paging';
import { parseFields } from '../../platform/http/fields';
import type { StaffParts, StaffRouter } from '../parts';
import { needs } from '../permissions';

const pageSchema = z.object({ cursor: cursorField });

export function addAuditRoutes(router: StaffRouter, { database }: StaffParts): void {
  router.get('/audit', needs('accounts'), async (ctx) => {
    const { cursor } = parseFields(pageSchema, ctx.query);
    ctx.body = await readAuditPage(database, cursor);
  });
}
