import * as z from 'zod/mini';
import type { AppParts } from '../../platform/platform';
import type { AuditPage } from '../../contract/panel-privacy';
import { parseFields } from '../../platform/http/parse-fields';
import {
  afterCursor,
  cursorField,
  NEWEST_FIRST,
  READ_AHEAD,
  toPage,
} from '../../platform/db/paging';
import type { StaffRouter } from '../staff-router';

const pageSchema = z.object({ cursor: cursorField });

export function addAuditRoutes(router: StaffRouter, { database }: AppParts): void {
  router.get('/audit', async (ctx) => {
    const { cursor } = parseFields(pageSchema, ctx.query);
    const { items, nextCursor } = toPage(
      await database.auditLog
        .find(afterCursor(cursor), { sort: NEWEST_FIRST, limit: READ_AHEAD })
        .toArray(),
    );
    const entries = items.map(({ _id: id, createdAt, actor, action, count }) => ({
      id,
      at: createdAt.toISOString(),
      actor,
      action,
      count,
    }));
    ctx.body = { entries, nextCursor } satisfies AuditPage;
  });
}
