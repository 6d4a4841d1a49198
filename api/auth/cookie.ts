import type { Context } from 'koa';
import { STAFF_SESSION_HOURS } from '../contract/retention';
import { HOUR, SECOND } from '../platform/time';

export interface SessionCookie {
  read(ctx: Context): string | undefined;
  set(ctx: Context, token: string): void;
  clear(ctx: Context): void;
}

export function sessionCookie(publicUrl: string): SessionCookie {
  const secure = publicUrl.startsWith('https:');
  // With this prefix, a partner on a sibling subdomain cannot plant a cookie of the same name.
  const name = secure ? '__Host-reduta_session' : 'reduta_session';
  const flags = `Path=/; HttpOnly; SameSite=Strict${secure ? '; Secure' : ''}`;
  // By hand, since Koa refuses a Secure cookie behind a proxy that it was not told to trust.
  const write = (ctx: Context, value: string, seconds: number): void =>
    ctx.set('Set-Cookie', `${name}=${value}; Max-Age=${seconds}; ${flags}`);

  return {
    read: (ctx) => ctx.cookies.get(name) || undefined,
    set: (ctx, token) => write(ctx, token, (STAFF_SESSION_HOURS * HOUR) / SECOND),
    clear: (ctx) => write(ctx, '', 0),
  };
}
