import type { RouterMiddleware } from '@koa/router';
import { recordWork } from '../../enquiries/work';
import type { StaffParts } from '../parts';

/** For each route that edits the message `:id`, but for its status. A refused edit counts for nothing. */
export function countsAsWork(parts: StaffParts): RouterMiddleware {
  return async (ctx, next) => {
    await next();
    await recordWork(parts, String(ctx.params.id));
  };
}
