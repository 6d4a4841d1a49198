import { sessionCookie } from '../auth/cookie';
import { endSession } from '../auth/sessions';
import type { SessionView } from '../contract/panel-session';
import type { StaffParts, StaffRouter } from './parts';
import { needs } from './permissions';

export function addSessionRoutes(router: StaffRouter, { config, database }: StaffParts): void {
  const cookie = sessionCookie(config.publicUrl);

  router.get('/session', needs('own_account'), (ctx) => {
    ctx.body = { ...ctx.state.principal, publicUrl: config.publicUrl } satisfies SessionView;
  });

  router.delete('/session', needs('own_account'), async (ctx) => {
    await endSession(database, cookie.read(ctx) ?? '');
    cookie.clear(ctx);
    ctx.status = 204;
  });
}
