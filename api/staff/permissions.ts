import type { RouterMiddleware } from '@koa/router';
import { hasRecentPassword } from '../auth/sessions';
import { PANEL_API } from '#contract/panel-session';
import { may, type Permission } from '#contract/roles';
import { ApiError } from '#platform/http/api-error';
import type { StaffRouter, StaffState } from './parts';

const declared = new WeakMap<object, Permission>();

/**
 * The first handler of every staff route. `beforeEnrolment` opens it to an account that has yet
 * to set up a required second factor.
 */
export function needs(
  permission: Permission,
  { beforeEnrolment = false } = {},
): RouterMiddleware<StaffState> {
  const check: RouterMiddleware<StaffState> = (ctx, next): unknown => {
    const { role, mustEnrol } = ctx.state.principal;
    if (mustEnrol && !beforeEnrolment) {
      throw new ApiError('forbidden', { message: 'Najpierw włącz weryfikację dwuetapową.' });
    }
    if (may(role, permission)) return next();
    throw new ApiError('forbidden', { message: 'Twoje konto nie ma do tego uprawnień.' });
  };
  declared.set(check, permission);
  return check;
}

/** Follows `needs` on a route that exports or destroys, so that an unlocked screen is not enough. */
export const needsRecentPassword: RouterMiddleware<StaffState> = (ctx, next): unknown => {
  if (hasRecentPassword(ctx.state.login.session)) return next();
  const hint = `send {"password"} to POST ${PANEL_API}/session/confirm, and repeat this request`;
  throw new ApiError('password_required', { hint });
};

/** Throws, so that a server with a route open to every role does not start. */
export function requireDeclaredPermissions(router: StaffRouter): void {
  for (const { path, stack } of router.stack) {
    if (!stack[0] || !declared.has(stack[0])) {
      throw new Error(`The staff route ${String(path)} does not begin with needs(…)`);
    }
  }
}
