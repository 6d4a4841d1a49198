import { Router, type RouterMiddleware } from '@koa/router';
import { sessionCookie } from '../auth/cookie';
import { refuseCrossSite } from '../auth/cross-site';
import { loginRoute } from '../auth/login-route';
import { findLogin, principalOf } from '../auth/sessions';
import { PANEL_API } from '#contract/panel-session';
import { ApiError } from '#platform/http/api-error';
import { addLinkRoutes } from './accounts/link-routes';
import { auditedCredentials } from './accounts/proof';
import type { StaffParts, StaffRouter, StaffState } from './parts';
import { createStaffRouter } from './staff-router';

const STAFF_PATHS = new RegExp(`^${PANEL_API}(/|$)`, 'i');

/** All that a stranger can reach: logging in, and setting a password by a link. */
function createOpenRouter(parts: StaffParts): StaffRouter {
  const router: StaffRouter = new Router({ prefix: PANEL_API });
  router.post('/session', loginRoute(parts, auditedCredentials(parts)));
  addLinkRoutes(router, parts);
  return router;
}

/** The staff router is called from one line, after the guard, so no spelling of a path skips it. */
export function staffApi(parts: StaffParts): RouterMiddleware<StaffState> {
  const { config, database } = parts;
  const cookie = sessionCookie(config.publicUrl);
  const openRoutes = createOpenRouter(parts).routes();
  const staffRoutes = createStaffRouter(parts).routes();

  return (ctx, next): unknown => {
    if (!STAFF_PATHS.test(ctx.path)) return next();
    ctx.set('Cross-Origin-Resource-Policy', 'same-origin');

    return openRoutes(ctx, async () => {
      const token = cookie.read(ctx);
      const login = token && (await database.withinDeadline(() => findLogin(database, token)));
      if (!login) throw new ApiError('unauthorized');
      refuseCrossSite(ctx, config.publicUrl);
      ctx.state.login = login;
      ctx.state.principal = principalOf(login, config);
      await staffRoutes(ctx, next);
    });
  };
}
