import pLimit from 'p-limit';
import { ApiError } from '#platform/http/api-error';

// Passwords are hashed one at a time in each queue: a flood must leave the CPU to enquiries.

const MAX_WAITING_STRANGERS = 32;
const strangers = pLimit(1);
const staff = pLimit(1);

/** For a known browser or an open login. The throttle bounds it, and no stranger can fill it. */
export function inStaffQueue<Result>(hash: () => Promise<Result>): Promise<Result> {
  return staff(hash);
}

/** Throws a 429 when too many are waiting. */
export function inStrangersQueue<Result>(hash: () => Promise<Result>): Promise<Result> {
  if (strangers.activeCount + strangers.pendingCount >= MAX_WAITING_STRANGERS) {
    const message = 'Trwa zbyt wiele logowań naraz. Spróbuj ponownie za chwilę.';
    throw new ApiError('rate_limited', { message, retryAfterSeconds: 10 });
  }
  return strangers(hash);
}
