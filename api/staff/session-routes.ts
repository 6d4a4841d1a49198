import { sessionCookie } from '../auth/cookie';
import { endSession, sessionView } from '../auth/sessions';
import type { StaffParts, StaffRouter } from './parts';
import { needs } from './permissions';

export function addSessionRoutes(router: StaffRouter, { config, database }: StaffParts): void {
  const cookie = sessionCookie(config.publicUrl);
  const anyLogin = needs('own_account', { beforeEnrolment: true });

  router.get('/session', anyLogin, (ctx) => {
    ctx.body = sessionView(ctx.state.login, config);
  });

  router.delete('/session', anyLogin, async (ctx) => {
    await endSession(database, cookie.read(ctx) ?? '');
    cookie.clear(ctx);
    ctx.status = 204;
  });
}
