import type { Context } from 'koa';
import type { Platform } from '../platform';
import { RATE_LIMIT_WINDOW_MINUTES } from '#contract/retention';
import { ApiError } from '../http/api-error';
import type { Caller } from '../http/caller';
import { MINUTE } from '../time';
import { clientKey } from './client-key';
import { createRateLimiter, type RateLimiter } from './rate-limiter';

/** Times CONTACT_RATE_LIMIT. A carrier's customers share an address, and all meet the banner; few write. */
const SHARES = { contact: 1, consent: 50, toasts: 50, refused: 5 };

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

/** Counts for each partner, not each origin: a wildcard admits any number of those. */
export async function enforceLimit(
  limiter: RateLimiter,
  ctx: Context,
  { partner }: Caller,
  onRefusal?: () => void,
): Promise<void> {
  const retryAfterSeconds = await limiter.take(`${clientKey(ctx)} ${partner ?? ''}`);
  if (!retryAfterSeconds) return;
  onRefusal?.();
  throw new ApiError('rate_limited', { retryAfterSeconds });
}
