import { DAY, HOUR, warsawTime } from './time';

// Days are written YYYY-MM-DD.

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

export function mondayOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** How far Warsaw's clocks are ahead of UTC at a moment. */
function offsetAt(moment: number): number {
  const shown = Date.parse(`${warsawTime(new Date(moment)).replace(' ', 'T')}Z`);
  return Math.round((shown - moment) / HOUR) * HOUR;
}

/** The moment at which Warsaw's clocks show a day's start, or a time such as `2027-03-01T10:00`. */
export function momentInWarsaw(shown: string): Date {
  if (shown.includes('+')) return new Date(shown);
  const asUtc = Date.parse(shown.includes('T') ? `${shown}Z` : shown);
  return new Date(asUtc - offsetAt(asUtc - offsetAt(asUtc)));
}

/** The reverse. It has seconds only if there are any, and an offset only in the hour that autumn repeats. */
export function shownInWarsaw(moment: Date): string {
  const shown = new Date(+moment + offsetAt(+moment)).toISOString().replace(/(:00\.000)?Z/, '');
  return +momentInWarsaw(shown) === +moment ? shown : `${shown}+02:00`;
}
