import type { Context, Middleware } from 'koa';
import type { Platform } from '../platform';
import type { ErrorBody } from '#contract/errors';
import { toLanguage } from '#contract/language';
import { isOutage } from '../db/errors';
import { OperatorError } from '../operator-error';
import { ApiError } from './api-error';
import { errorText } from './error-texts';

function toApiError(error: unknown, { log }: Platform): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof OperatorError) {
    log.error(error.message);
  } else if (isOutage(error)) {
    log.warn({ err: error }, 'database unavailable');
  } else {
    log.error({ err: error }, 'request failed');
    return new ApiError('internal');
  }
  return new ApiError('database_unavailable', { retryAfterSeconds: 5 });
}

/** Sets the status and headers for `error`, and returns what to tell the visitor. */
export function prepareErrorAnswer(ctx: Context, error: unknown, parts: Platform): ErrorBody {
  const { status, code, details } = toApiError(error, parts);
  ctx.status = status;
  if (details.retryAfterSeconds) ctx.set('Retry-After', String(details.retryAfterSeconds));
  // Otherwise Node would go on reading a body that has already been refused.
  if (status === 408 || status === 413) ctx.set('Connection', 'close');
  const lang = toLanguage(ctx.query.lang);
  const message = details.message ?? errorText(code, lang, parts.config.company);
  return { message, code, errors: details.errors, hint: details.hint };
}

/** Koa's own handler would answer in plain text and drop the CORS headers. */
export function answerErrors(parts: Platform): Middleware {
  return async (ctx, next) => {
    try {
      await next();
      if (ctx.status === 405) throw new ApiError('method_not_allowed');
      if (ctx.status === 404 && ctx.body == null) throw new ApiError('not_found');
    } catch (error) {
      const body = prepareErrorAnswer(ctx, error, parts);
      ctx.remove('Content-Disposition');
      ctx.body = body;
      ctx.type = 'json';
    }
  };
}
