import { sessionCookie } from '../auth/cookie';
import { endSession } from '../auth/sessions';
import type { SessionView } from '../contract/panel-session';
import type { StaffParts, StaffRouter } from './parts';

export function addSessionRoutes(router: StaffRouter, { config, database }: StaffParts): void {
  const cookie = sessionCookie(config.publicUrl);

  router.get('/session', (ctx) => {
    ctx.body = { username: ctx.state.username, publicUrl: config.publicUrl } satisfies SessionView;
  });

  router.delete('/session', async (ctx) => {
    await endSession(database, cookie.read(ctx) ?? '');
    cookie.clear(ctx);
    ctx.status = 204;
  });
}
