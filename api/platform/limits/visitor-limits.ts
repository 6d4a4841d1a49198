import type { Context } from 'koa';
import type { Platform } from '../platform';
import { RATE_LIMIT_WINDOW_MINUTES } from '../../contract/retention';
import { ApiError } from '../http/api-error';
import { MINUTE } from '../time';
import { clientKey } from './client-key';
import { createRateLimiter, type RateLimiter } from './rate-limiter';

/** Times CONTACT_RATE_LIMIT. A whole office behind one address meets the banner; few write. */
const SHARES = { contact: 1, consent: 5, toasts: 5, refused: 5 };

export function visitorLimiter(
  { config, database }: Platform,
  bucket: keyof typeof SHARES,
): RateLimiter {
  return createRateLimiter(database, {
    bucket,
    limit: config.contactRateLimit * SHARES[bucket],
    windowMs: RATE_LIMIT_WINDOW_MINUTES * MINUTE,
  });
}

export async function enforceLimit(limiter: RateLimiter, ctx: Context): Promise<void> {
  const retryAfterSeconds = await limiter.take(clientKey(ctx));
  if (retryAfterSeconds) throw new ApiError('rate_limited', { retryAfterSeconds });
}
