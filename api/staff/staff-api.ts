import { Router, type RouterMiddleware } from '@koa/router';
import { sessionCookie } from '../auth/cookie';
import { refuseCrossSite } from '../auth/cross-site';
import { loginRoute } from '../auth/login-route';
import { findPrincipal } from '../auth/sessions';
import { PANEL_API } from '../contract/panel-session';
import { ApiError } from '../platform/http/api-error';
import type { StaffParts, StaffState } from './parts';
import { createStaffRouter } from './staff-router';

const STAFF_PATHS = new RegExp(`^${PANEL_API}(/|$)`, 'i');

/** The staff router is called from one line, after the guard, so no spelling of a path skips it. */
export function staffApi(parts: StaffParts): RouterMiddleware<StaffState> {
  const { config, database } = parts;
  const cookie = sessionCookie(config.publicUrl);
  const login = new Router<StaffState>().post(`${PANEL_API}/session`, loginRoute(parts)).routes();
  const staffRoutes = createStaffRouter(parts).routes();

  return (ctx, next): unknown => {
    if (!STAFF_PATHS.test(ctx.path)) return next();
    ctx.set('Cross-Origin-Resource-Policy', 'same-origin');

    return login(ctx, async () => {
      const token = cookie.read(ctx);
      const principal =
        token && (await database.withinDeadline(() => findPrincipal(database, token)));
      if (!principal) throw new ApiError('unauthorized');
      refuseCrossSite(ctx, config.publicUrl);
      ctx.state.principal = principal;
      await staffRoutes(ctx, next);
    });
  };
}
