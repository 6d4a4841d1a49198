import type { Middleware } from 'koa';
import type { ErrorBody } from '#contract/errors';

/** Koa parses the address on first use, and one like `http://[/` would throw there as a 500. */
export const refuseBadTarget: Middleware = (ctx, next) => {
  try {
    void ctx.path;
  } catch {
    ctx.status = 400;
    ctx.body = { message: 'Nieprawidłowy adres.', code: 'invalid' } satisfies ErrorBody;
    return;
  }
  return next();
};
