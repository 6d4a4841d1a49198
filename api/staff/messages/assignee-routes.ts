import * as z from 'zod/mini';
import { listUsers } from '../../auth/accounts';
import { worksOnEnquiries, type UserDocument } from '../../auth/collections';
import type { ColleaguesView } from '#contract/panel-timeline';
import { changeAssignee } from '../../enquiries/assignee';
import { ApiError } from '#platform/http/api-error';
import { readFields, text } from '#platform/http/fields';
import type { StaffParts, StaffRouter } from '../parts';
import { needs } from '../permissions';
import { countsAsWork } from './counts-as-work';

const assigneeSchema = z.object({ from: z.nullable(text(200)), to: z.nullable(text(200)) });

export function addAssigneeRoutes(router: StaffRouter, parts: StaffParts): void {
  const { config, database } = parts;

  async function listColleagues(): Promise<UserDocument[]> {
    return (await listUsers(database)).filter(worksOnEnquiries);
  }

  router.get('/colleagues', needs('enquiries'), async (ctx) => {
    const colleagues = (await listColleagues()).map(({ username, fullName = null, email }) => ({
      username,
      fullName,
      getsMail: Boolean(email && config.mail),
    }));
    ctx.body = { colleagues } satisfies ColleaguesView;
  });

  router.put('/messages/:id/assignee', needs('enquiries'), countsAsWork(parts), async (ctx) => {
    const { from, to } = await readFields(ctx, assigneeSchema);
    const actor = ctx.state.principal.username;
    const colleague = (await listColleagues()).find(({ username }) => username === to);
    if (to !== null && !colleague) {
      const errors = { to: 'Sprawę można przekazać tylko osobie, która obsługuje zapytania.' };
      throw new ApiError('invalid', { errors });
    }
    const hasAddress = Boolean(colleague?.email);
    await changeAssignee(parts, String(ctx.params.id), { from, to, hasAddress }, actor);
    ctx.status = 204;
  });
}
