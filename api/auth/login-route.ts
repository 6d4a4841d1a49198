import type { Middleware } from 'koa';
import * as z from 'zod/mini';
import type { AuditEntry } from '#contract/audit';
import type { LoginMethod } from '#contract/panel-session';
import { ApiError } from '#platform/http/api-error';
import { readFields, text } from '#platform/http/fields';
import { clientKey } from '#platform/limits/client-key';
import type { Platform } from '#platform/platform';
import { usernameKey } from './accounts';
import { browserName } from './browser-name';
import { cleanCode } from './codes';
import type { AuthCollections, UserDocument } from './collections';
import { sessionCookie } from './cookie';
import type { Credentials } from './credentials';
import { refuseCrossSite } from './cross-site';
import { createKnownBrowsers } from './known-browsers';
import { endSession, sessionView, startSession } from './sessions';
import type { Guesser } from './throttle';

export const passwordField = text(1024);
export const codeField = z._default(text(100), '');
export const WRONG_CODE = 'Kod jest nieprawidłowy lub został już użyty.';

const loginSchema = z.object({ username: text(200), password: passwordField, code: codeField });

interface LoginParts extends Platform<AuthCollections> {
  audit: (entry: AuditEntry) => Promise<void>;
}

export function loginRoute(parts: LoginParts, credentials: Credentials): Middleware {
  const { config, database, audit } = parts;
  const cookie = sessionCookie(config.publicUrl);
  const knownBrowsers = createKnownBrowsers(parts);

  async function passSecondFactor(
    user: UserDocument,
    guesser: Guesser,
    code: string,
  ): Promise<LoginMethod> {
    if (!user.secondFactor) return 'password';
    if (cleanCode(code) === '') {
      throw new ApiError('code_required', { errors: { code: 'Wpisz kod weryfikacyjny.' } });
    }
    const method = await credentials.checkCode(user, guesser, code);
    if (method) return method;
    throw new ApiError('unauthorized', { message: WRONG_CODE, errors: { code: WRONG_CODE } });
  }

  return async (ctx) => {
    refuseCrossSite(ctx, config.publicUrl);
    const fields = await readFields(ctx, loginSchema);
    const username = usernameKey(fields.username);
    const user = await database.withinDeadline(() => database.users.findOne({ username }));
    const known = user ? knownBrowsers.recognise(ctx, user) : undefined;

    const attempt = { username, user, browser: known, address: clientKey(ctx) };
    if (!(await credentials.checkPassword(attempt, fields.password)) || !user) {
      throw new ApiError('unauthorized', { message: 'Nieprawidłowa nazwa użytkownika lub hasło.' });
    }
    const method = await passSecondFactor(user, known ? 'known' : 'stranger', fields.code);

    const previous = cookie.read(ctx);
    if (previous) await endSession(database, previous);
    const action = method === 'recovery_code' ? 'login_with_recovery_code' : 'login';
    await audit({ action, actor: username, subject: username, count: 1 });
    const browser = browserName(ctx.get('User-Agent'));
    const login = await startSession(database, user, { method, browser });
    // The session's cookie comes first, since a script may take only the first.
    cookie.set(ctx, login.token);
    knownBrowsers.remember(ctx, user);
    ctx.body = sessionView(login, config);
  };
}
