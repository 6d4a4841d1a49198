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

/** Behind an undeclared proxy every visitor has its address, and they all share one rate limit. */
export function warnOfUntrustedProxy({ log }: Platform): Middleware {
  let warned = false;
  return (ctx, next) => {
    const { headers } = ctx.req;
    if (!warned && (headers['x-forwarded-for'] ?? headers.forwarded ?? headers['x-real-ip'])) {
      warned = true;
      log.warn(
        'A request came with forwarded headers while TRUST_PROXY=0, so they are ignored. ' +
          'Behind a proxy, set TRUST_PROXY or all visitors share one rate limit.',
      );
    }
    return next();
  };
}
