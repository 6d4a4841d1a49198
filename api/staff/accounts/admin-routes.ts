import type { RouterContext } from '@koa/router';
import * as z from 'zod/mini';
import {
  changeProfile,
  insertUser,
  listUsers,
  removeUser,
  revokeLinksIssuedBy,
  USERNAME,
  usernameKey,
} from '../../auth/accounts';
import { isActive, roleOf, type UserDocument } from '../../auth/collections';
import { unlessLastAdmin } from '../../auth/last-admin';
import { newPasswordLink } from '../../auth/password-links';
import { resetSecondFactor } from '../../auth/second-factor';
import { endLogins } from '../../auth/sessions';
import type { AuditAction, AuditEntry } from '#contract/audit';
import type { AccountsView, AccountView } from '#contract/panel-accounts';
import { may, ROLES, type Role } from '#contract/roles';
import { releaseEnquiries } from '../../enquiries/assignee';
import { ApiError } from '#platform/http/api-error';
import { oneOf, readFields, text } from '#platform/http/fields';
import type { StaffParts, StaffRouter, StaffState } from '../parts';
import { needs, needsRecentPassword } from '../permissions';
import { emailField, passwordSchema } from './fields';
import { createProof } from './proof';

type Context = RouterContext<StaffState>;

const usernameField = text(200).check(
  z.overwrite(usernameKey),
  z.regex(
    USERNAME,
    'Nazwa użytkownika może mieć do 64 liter, cyfr i znaków . _ @ -, bez spacji. Zaczyna się literą lub cyfrą.',
  ),
);

// Whatever gives access asks for the admin's own password, so an unlocked screen is not enough.
const inviteSchema = z.extend(passwordSchema, {
  username: usernameField,
  role: oneOf(ROLES),
  email: z._default(emailField, ''),
});
const changeSchema = z.extend(passwordSchema, {
  role: z.optional(oneOf(ROLES)),
  email: z.optional(emailField),
});

function toView(user: UserDocument): AccountView {
  const expiresAt = user.passwordLink?.expiresAt;
  return {
    username: user.username,
    role: roleOf(user),
    email: user.email ?? null,
    fullName: user.fullName ?? null,
    active: isActive(user),
    secondFactor: Boolean(user.secondFactor),
    linkExpiresAt: expiresAt && expiresAt > new Date() ? expiresAt.toISOString() : null,
  };
}

export function addAdminRoutes(router: StaffRouter, parts: StaffParts): void {
  const { config, database } = parts;
  const prove = createProof(parts);

  function audit(ctx: Context, action: AuditAction, subject: string, more?: Partial<AuditEntry>) {
    return parts.audit({ action, actor: ctx.state.principal.username, subject, count: 1, ...more });
  }

  async function namedAccount(ctx: Context): Promise<UserDocument> {
    const user = await database.users.findOne({ username: usernameKey(String(ctx.params.name)) });
    if (!user) throw new ApiError('not_found', { message: 'Tego konta już nie ma.' });
    return user;
  }

  /** On one's own account, these routes would get round the code that "Moje konto" asks for. */
  async function namedColleague(ctx: Context): Promise<UserDocument> {
    const user = await namedAccount(ctx);
    if (user._id !== ctx.state.login.user._id) return user;
    throw new ApiError('conflict', { message: 'Własne konto zmienisz na stronie „Moje konto”.' });
  }

  async function changeRole(ctx: Context, user: UserDocument, role: Role): Promise<void> {
    if (role === 'admin') {
      await changeProfile(database, user, { role });
    } else {
      await unlessLastAdmin(database, user, () => changeProfile(database, user, { role }));
      await revokeLinksIssuedBy(database, user.username);
    }
    if (!may(role, 'enquiries')) await releaseEnquiries(parts, user.username);
    await audit(ctx, 'change_role', user.username, { role });
  }

  router.get('/accounts', needs('accounts'), async (ctx) => {
    ctx.body = { accounts: (await listUsers(database)).map(toView) } satisfies AccountsView;
  });

  router.post('/accounts', needs('accounts'), async (ctx) => {
    const { password, username, role, email } = await readFields(ctx, inviteSchema);
    await prove.password(ctx.state.login, password);
    const link = newPasswordLink(config.publicUrl, username, ctx.state.principal.username);
    const invited = { username, role, email: email || undefined, passwordLink: link.stored };
    if (!(await insertUser(database, invited))) {
      throw new ApiError('conflict', { message: 'Konto o tej nazwie już istnieje.' });
    }
    await audit(ctx, 'invite_account', username, { role });
    ctx.body = link.shown;
  });

  router.put('/accounts/:name', needs('accounts'), async (ctx) => {
    const { password, role, email } = await readFields(ctx, changeSchema);
    await prove.password(ctx.state.login, password);
    const user = await namedAccount(ctx);
    if (role && role !== roleOf(user)) await changeRole(ctx, user, role);
    if (email !== undefined && email !== (user.email ?? '')) {
      await changeProfile(database, user, { email });
      await audit(ctx, 'change_email', user.username);
    }
    ctx.status = 204;
  });

  router.post('/accounts/:name/password-link', needs('accounts'), async (ctx) => {
    await prove.password(ctx.state.login, (await readFields(ctx, passwordSchema)).password);
    const { _id, username } = await namedColleague(ctx);
    const link = newPasswordLink(config.publicUrl, username, ctx.state.principal.username);
    await database.users.updateOne({ _id }, { $set: { passwordLink: link.stored } });
    await audit(ctx, 'issue_password_link', username);
    ctx.body = link.shown;
  });

  router.post('/accounts/:name/reset-second-factor', needs('accounts'), async (ctx) => {
    await prove.password(ctx.state.login, (await readFields(ctx, passwordSchema)).password);
    const user = await namedColleague(ctx);
    await resetSecondFactor(database, user);
    await audit(ctx, 'reset_second_factor', user.username);
    ctx.status = 204;
  });

  router.post('/accounts/:name/end-logins', needs('accounts'), async (ctx) => {
    const user = await namedColleague(ctx);
    await audit(ctx, 'end_logins', user.username, { count: await endLogins(database, user) });
    ctx.status = 204;
  });

  router.delete('/accounts/:name', needs('accounts'), needsRecentPassword, async (ctx) => {
    const user = await namedAccount(ctx);
    await unlessLastAdmin(database, user, async () => {
      // Read again, since another admin may have had their turn first.
      await removeUser(database, (await namedAccount(ctx)).username);
    });
    await releaseEnquiries(parts, user.username);
    await audit(ctx, 'remove_account', user.username);
    ctx.status = 204;
  });
}
