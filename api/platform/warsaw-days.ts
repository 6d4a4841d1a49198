import { DAY, warsawTime } from './time';

// Days are written YYYY-MM-DD.

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

export function mondayOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** Clocks change at 01:00 UTC, so the offset at midnight UTC is also that of midnight in Warsaw. */
export function startOfDay(day: string): Date {
  const midnightUtc = new Date(day);
  const sameMoment = Date.parse(`${warsawTime(midnightUtc).replace(' ', 'T')}Z`);
  return new Date(midnightUtc.getTime() - (sameMoment - midnightUtc.getTime()));
}
