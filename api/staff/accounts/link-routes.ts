import * as z from 'zod/mini';
import { isActive } from '../../auth/collections';
import { refuseCrossSite } from '../../auth/cross-site';
import { passwordField } from '../../auth/login-route';
import { hashPassword } from '../../auth/password';
import { findLinkHolder, spendPasswordLink } from '../../auth/password-links';
import { inStrangersQueue } from '../../auth/password-queue';
import { refuseWeakPassword } from '../../auth/password-rules';
import type { LinkHolderView } from '#contract/panel-accounts';
import { readFields, text } from '#platform/http/fields';
import type { StaffParts, StaffRouter } from '../parts';
import { auditOwnChange } from './own-changes';

const checkSchema = z.object({ token: text(200) });
const useSchema = z.extend(checkSchema, { newPassword: passwordField });

/** Open without a login. The token travels in a body, so that no proxy logs it. */
export function addLinkRoutes(router: StaffRouter, parts: StaffParts): void {
  const { config, database } = parts;
  const findHolder = (token: string) =>
    database.withinDeadline(() => findLinkHolder(database, token));

  router.post('/password-link/check', async (ctx) => {
    refuseCrossSite(ctx, config.publicUrl);
    const user = await findHolder((await readFields(ctx, checkSchema)).token);
    ctx.body = { username: user.username, invited: !isActive(user) } satisfies LinkHolderView;
  });

  router.post('/password-link/use', async (ctx) => {
    refuseCrossSite(ctx, config.publicUrl);
    const { token, newPassword } = await readFields(ctx, useSchema);
    const user = await findHolder(token);
    await refuseWeakPassword(newPassword, [
      user.username,
      user.fullName ?? '',
      config.company.name,
    ]);
    const passwordHash = await inStrangersQueue(() => hashPassword(newPassword));
    await spendPasswordLink(database, token, passwordHash);
    await auditOwnChange(parts, user, 'use_password_link');
    ctx.status = 204;
  });
}
