import { sessionCookie } from '../auth/cookie';
import { endSession, sessionView } from '../auth/sessions';
import { readFields } from '#platform/http/fields';
import { passwordSchema } from './accounts/fields';
import { createProof } from './accounts/proof';
import type { StaffParts, StaffRouter } from './parts';
import { needs } from './permissions';

export function addSessionRoutes(router: StaffRouter, parts: StaffParts): void {
  const { config, database } = parts;
  const prove = createProof(parts);
  const cookie = sessionCookie(config.publicUrl);
  const anyLogin = needs('own_account', { beforeEnrolment: true });

  router.get('/session', anyLogin, (ctx) => {
    ctx.body = sessionView(ctx.state.login, config);
  });

  router.post('/session/confirm', needs('own_account'), async (ctx) => {
    await prove.password(ctx.state.login, (await readFields(ctx, passwordSchema)).password);
    ctx.status = 204;
  });

  router.delete('/session', anyLogin, async (ctx) => {
    await endSession(database, cookie.read(ctx) ?? '');
    cookie.clear(ctx);
    ctx.status = 204;
  });
}
