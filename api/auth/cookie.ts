import type { Context } from 'koa';
import { KNOWN_BROWSER_DAYS, STAFF_SESSION_HOURS } from '#contract/retention';
import { DAY, HOUR, SECOND } from '#platform/time';

export interface StaffCookie {
  read(ctx: Context): string | undefined;
  set(ctx: Context, token: string): void;
  clear(ctx: Context): void;
}

function staffCookie(publicUrl: string, plainName: string, lifetimeMs: number): StaffCookie {
  const secure = publicUrl.startsWith('https:');
  // With this prefix, a partner on a sibling subdomain cannot plant a cookie of the same name.
  const name = secure ? `__Host-${plainName}` : plainName;
  const flags = `Path=/; HttpOnly; SameSite=Strict${secure ? '; Secure' : ''}`;
  // By hand, since Koa refuses a Secure cookie behind a proxy that it was not told to trust.
  const write = (ctx: Context, value: string, seconds: number): void =>
    ctx.append('Set-Cookie', `${name}=${value}; Max-Age=${seconds}; ${flags}`);

  return {
    read: (ctx) => ctx.cookies.get(name) || undefined,
    set: (ctx, token) => write(ctx, token, lifetimeMs / SECOND),
    clear: (ctx) => write(ctx, '', 0),
  };
}

export function sessionCookie(publicUrl: string): StaffCookie {
  return staffCookie(publicUrl, 'reduta_session', STAFF_SESSION_HOURS * HOUR);
}

export function deviceCookie(publicUrl: string): StaffCookie {
  return staffCookie(publicUrl, 'reduta_device', KNOWN_BROWSER_DAYS * DAY);
}
