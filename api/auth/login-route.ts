import type { Middleware } from 'koa';
import pLimit from 'p-limit';
import * as z from 'zod/mini';
import type { SessionView } from '../contract/panel-session';
import { ApiError } from '../platform/http/api-error';
import { readFields, text } from '../platform/http/fields';
import { clientKey } from '../platform/limits/client-key';
import type { Platform } from '../platform/platform';
import { usernameKey } from './accounts';
import { roleOf, type AuthCollections } from './collections';
import { sessionCookie } from './cookie';
import { refuseCrossSite } from './cross-site';
import { verifyPassword } from './password';
import { endSession, startSession } from './sessions';
import { createLoginThrottle } from './throttle';

/** Passwords are checked one at a time: a flood of logins must leave the CPU to enquiries. */
const MAX_WAITING_LOGINS = 32;

const loginSchema = z.object({ username: text(200), password: text(1024) });

export function loginRoute({ config, database }: Platform<AuthCollections>): Middleware {
  const cookie = sessionCookie(config.publicUrl);
  const throttle = createLoginThrottle(database);
  const oneAtATime = pLimit(1);

  return async (ctx) => {
    refuseCrossSite(ctx, config.publicUrl);
    const fields = await readFields(ctx, loginSchema);
    const [address, username] = [clientKey(ctx), usernameKey(fields.username)];
    const user = await database.withinDeadline(async () => {
      await throttle.count(address, username);
      return database.users.findOne({ username });
    });

    if (oneAtATime.activeCount + oneAtATime.pendingCount >= MAX_WAITING_LOGINS) {
      const message = 'Trwa zbyt wiele logowań naraz. Spróbuj ponownie za chwilę.';
      throw new ApiError('rate_limited', { message, retryAfterSeconds: 10 });
    }
    const matches = await oneAtATime(() => verifyPassword(fields.password, user?.password));
    if (!matches || !user) {
      throw new ApiError('unauthorized', { message: 'Nieprawidłowa nazwa użytkownika lub hasło.' });
    }

    const previous = cookie.read(ctx);
    if (previous) await endSession(database, previous);
    await throttle.forgive(address, username);
    cookie.set(ctx, await startSession(database, user));
    ctx.body = { username, role: roleOf(user), publicUrl: config.publicUrl } satisfies SessionView;
  };
}
