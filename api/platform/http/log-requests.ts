import type { RouterContext } from '@koa/router';
import type { Middleware } from 'koa';
import type { Platform } from '../platform';

const PROBES: unknown[] = ['/healthz', '/readyz'];

/** Logs the route's pattern, never the address asked for: that is the client's own text. */
export function logRequests({ log }: Platform): Middleware {
  return async (ctx, next) => {
    const started = Date.now();
    await next();
    const route = (ctx as Partial<RouterContext>).routerPath;
    if (PROBES.includes(route)) return;
    log.info(
      { method: ctx.method, route, status: ctx.status, ms: Date.now() - started },
      'request',
    );
  };
}
