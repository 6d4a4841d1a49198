import { CODE_LIMIT_HOURS, RATE_LIMIT_WINDOW_MINUTES } from '#contract/retention';
import { ApiError } from '#platform/http/api-error';
import { createRateLimiter, type RateLimiter } from '#platform/limits/rate-limiter';
import { HOUR, MINUTE } from '#platform/time';
import type { AuthDatabase, UserDocument } from './collections';

const WINDOW_MS = RATE_LIMIT_WINDOW_MINUTES * MINUTE;

/**
 * Wrong passwords in a window. An address is stopped long before it could use up an account's
 * allowance, so one stranger cannot lock a colleague out. Browsers that have logged in before
 * have allowances of their own, so neither can many.
 */
export const LOGIN_LIMITS = {
  addressAndName: 5,
  address: 20,
  name: 40,
  knownBrowser: 5,
  allKnownBrowsers: 40,
} as const;

/** Wrong codes for one account. Six digits would not last a year at the first rate alone. */
export const CODE_LIMITS = { window: 5, day: 20 } as const;

export function tooManyAttempts(seconds: number): ApiError {
  const minutes = Math.ceil(seconds / 60);
  const wait = minutes > 90 ? `${Math.ceil(minutes / 60)} godz.` : `${minutes} min.`;
  return new ApiError('rate_limited', {
    message: `Zbyt wiele błędnych prób. Spróbuj ponownie za ${wait}`,
    retryAfterSeconds: seconds,
  });
}

export interface LoginThrottle {
  /** Counts before the password is checked, so guesses sent at once count too. Throws a 429. */
  count(address: string, name: string): Promise<void>;
  forgive(address: string, name: string): Promise<void>;
  /** Resolves to 0, or else to the seconds that this browser has to wait. */
  countKnown(browser: string, name: string): Promise<number>;
  forgiveKnown(browser: string, name: string): Promise<void>;
}

/** It never looks at the accounts: a made-up name is counted and refused exactly like a real one. */
export function createLoginThrottle(database: AuthDatabase): LoginThrottle {
  const limiter = (kind: keyof typeof LOGIN_LIMITS): RateLimiter =>
    createRateLimiter(database, {
      bucket: `login-${kind}`,
      limit: LOGIN_LIMITS[kind],
      windowMs: WINDOW_MS,
    });
  const byBoth = limiter('addressAndName');
  const byAddress = limiter('address');
  const byName = limiter('name');
  const byBrowser = limiter('knownBrowser');
  const byAllBrowsers = limiter('allKnownBrowsers');

  return {
    async count(address, name) {
      const refuse = (wait: number): void => {
        if (wait > 0) throw tooManyAttempts(wait);
      };
      refuse(await byAddress.take(address));
      const wait = (await byBoth.take(`${address} ${name}`)) || (await byName.take(name));
      // No password is checked, so knocking at a locked name must not shut out a whole office.
      if (wait > 0) await byAddress.refund(address);
      refuse(wait);
    },
    async forgive(address, name) {
      await Promise.all([
        byBoth.reset(`${address} ${name}`),
        byAddress.refund(address),
        byName.refund(name),
      ]);
    },
    countKnown: async (browser, name) =>
      (await byBrowser.take(`${browser} ${name}`)) || byAllBrowsers.take(name),
    async forgiveKnown(browser, name) {
      await Promise.all([byBrowser.reset(`${browser} ${name}`), byAllBrowsers.refund(name)]);
    },
  };
}

/** Counted apart, so a stranger who has the password cannot lock the owner's browser out. */
export type Guesser = 'known' | 'stranger';

export interface CodeThrottle {
  /** Throws a 429. */
  count(user: UserDocument, guesser: Guesser): Promise<void>;
  /** Takes back the one attempt that was right. The wrong ones still count. */
  forgive(user: UserDocument, guesser: Guesser): Promise<void>;
  /** For a reset by an admin or the operator, and never for something that a guesser can do. */
  clear(user: UserDocument): Promise<void>;
}

export function createCodeThrottle(database: AuthDatabase): CodeThrottle {
  const limiters = [
    { bucket: 'code-window', limit: CODE_LIMITS.window, windowMs: WINDOW_MS },
    { bucket: 'code-day', limit: CODE_LIMITS.day, windowMs: CODE_LIMIT_HOURS * HOUR },
  ].map((options) => createRateLimiter(database, options));
  const key = (user: UserDocument, guesser: Guesser): string => `${user._id} ${guesser}`;

  return {
    async count(user, guesser) {
      for (const limiter of limiters) {
        const wait = await limiter.take(key(user, guesser));
        if (wait > 0) throw tooManyAttempts(wait);
      }
    },
    async forgive(user, guesser) {
      for (const limiter of limiters) await limiter.refund(key(user, guesser));
    },
    async clear(user) {
      for (const limiter of limiters) {
        await limiter.reset(key(user, 'known'));
        await limiter.reset(key(user, 'stranger'));
      }
    },
  };
}
