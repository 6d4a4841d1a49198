import { RATE_LIMIT_WINDOW_MINUTES } from '../contract/retention';
import { ApiError } from '../platform/http/api-error';
import { createRateLimiter, type RateLimiter } from '../platform/limits/rate-limiter';
import { MINUTE } from '../platform/time';
import type { AuthDatabase } from './collections';

/**
 * Failed attempts in a window. An address is stopped long before it could use up an account's
 * allowance, so one stranger cannot lock a colleague out.
 */
export const LOGIN_LIMITS = { addressAndName: 5, address: 20, name: 40 } as const;

export interface LoginThrottle {
  /** Counts before the password is checked, so guesses sent at once count too. Throws a 429. */
  count(address: string, name: string): Promise<void>;
  forgive(address: string, name: string): Promise<void>;
}

/** It never looks at the accounts: a made-up name is counted and refused exactly like a real one. */
export function createLoginThrottle(database: AuthDatabase): LoginThrottle {
  const limiter = (kind: keyof typeof LOGIN_LIMITS): RateLimiter =>
    createRateLimiter(database, {
      bucket: `login-${kind}`,
      limit: LOGIN_LIMITS[kind],
      windowMs: RATE_LIMIT_WINDOW_MINUTES * MINUTE,
    });
  const [byBoth, byAddress, byName] = [
    limiter('addressAndName'),
    limiter('address'),
    limiter('name'),
  ];

  return {
    async count(address, name) {
      const wait =
        (await byAddress.take(address)) ||
        (await byBoth.take(`${address} ${name}`)) ||
        (await byName.take(name));
      if (wait === 0) return;
      throw new ApiError('rate_limited', {
        message: `Zbyt wiele prób logowania. Spróbuj ponownie za ${Math.ceil(wait / 60)} min.`,
        retryAfterSeconds: wait,
      });
    },
    async forgive(address, name) {
      await Promise.all([
        byBoth.reset(`${address} ${name}`),
        byAddress.refund(address),
        byName.refund(name),
      ]);
    },
  };
}
