import type { RouterContext } from '@koa/router';
import type { Context } from 'koa';
import type { Platform } from '../platform';
import { ApiError } from '../http/api-error';
import { withDeadline } from '../time';
import { clientKey } from './client-key';
import { visitorLimiter } from './visitor-limits';

/** A refusal stays quick when the database is not. */
const COUNT_DEADLINE_MS = 500;

/** Takes the place of a refusal whose sender has had too many. It gets the shortest answer. */
export class TooManyRefusals extends ApiError {}

type RefusalLimit = <Result>(ctx: Context, post: () => Promise<Result>) => Promise<Result>;

/**
 * Runs `post`, and counts it against the sender if it is refused. A post that is in order never
 * meets this count, so no number of mistakes, or of bots at the same address, locks anyone out.
 */
export function createRefusalLimit(parts: Platform): RefusalLimit {
  const limiter = visitorLimiter(parts, 'refused');
  // For each route, or a site's refused receipts would cost its visitors the form's page of errors.
  const count = async (ctx: Context) =>
    limiter.take(`${clientKey(ctx)} ${(ctx as Partial<RouterContext>).routerPath}`);

  return async (ctx, post) => {
    try {
      return await post();
    } catch (error) {
      if (!(error instanceof ApiError) || error.status >= 500) throw error;
      const wait = await withDeadline(count(ctx), COUNT_DEADLINE_MS, () => error).catch(() => 0);
      if (wait === 0) throw error;
      ctx.set('Connection', 'close');
      throw new TooManyRefusals('rate_limited', { retryAfterSeconds: wait, ...error.details });
    }
  };
}
