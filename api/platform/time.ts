export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function fromNow(milliseconds: number): Date {
  return new Date(Date.now() + milliseconds);
}

/** 29 February plus a year is 28 February: a retention period may be cut short, never stretched. */
export function addMonths(date: Date, months: number): Date {
  const result = new Date(date);
  result.setUTCMonth(result.getUTCMonth() + months);
  if (result.getUTCDate() !== date.getUTCDate()) result.setUTCDate(0);
  return result;
}

const warsawClock = new Intl.DateTimeFormat('sv', {
  timeZone: 'Europe/Warsaw',
  dateStyle: 'short',
  timeStyle: 'short',
});

/** As `2026-03-01 14:05`. */
export function warsawTime(date: Date): string {
  return warsawClock.format(date);
}

export function warsawDay(date: Date): string {
  return warsawTime(date).slice(0, 10);
}

/** Stops waiting for `work`, which itself runs on. */
export function withDeadline<Result>(
  work: Promise<Result>,
  milliseconds: number,
  onTimeout: () => Error,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(onTimeout()), milliseconds);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
