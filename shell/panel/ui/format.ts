import { COUNT_CAP } from '#contract/panel-messages';
import { counted } from '#contract/sentences';
import { typeset } from '../../shared/typeset';

/** Filters and weeks follow the firm's clock, so what is shown does too. */
const inWarsaw = (options: Intl.DateTimeFormatOptions, locale = 'pl-PL'): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(locale, { timeZone: 'Europe/Warsaw', ...options });

const isoDay = inWarsaw({}, 'sv-SE');
const time = inWarsaw({ timeStyle: 'short' });
const shortDay = inWarsaw({ day: 'numeric', month: 'short' });
const day = inWarsaw({ dateStyle: 'medium' });
const moment = inWarsaw({ dateStyle: 'medium', timeStyle: 'short' });
const instant = inWarsaw({ dateStyle: 'medium', timeStyle: 'medium' });

const NOUNS = {
  message: 'wiadomość|wiadomości',
  month: 'miesiąc|miesiące|miesięcy',
  note: 'notatka|notatki|notatek',
  attempt: 'próba|próby|prób',
  character: 'znak|znaki|znaków',
  choice: 'decyzja|decyzje|decyzji',
  day: 'dzień|dni',
  record: 'rekord|rekordy|rekordów',
  report: 'raport|raporty|raportów',
  service: 'usługa|usługi|usług',
  week: 'tydzień|tygodnie|tygodni',
};

export function countOf(count: number, noun: keyof typeof NOUNS): string {
  return counted(count, NOUNS[noun]);
}

export function formatNumber(value: number): string {
  return value.toLocaleString('pl-PL');
}

export function formatCapped(count: number): string {
  return count >= COUNT_CAP ? `${COUNT_CAP - 1}+` : String(count);
}

/** Never rounds up to 100% or down to 0%: one late answer must show. */
export function formatShare(part: number, whole: number): string {
  const percent = Math.round((100 * part) / whole);
  return `${part > 0 && part < whole ? Math.min(99, Math.max(1, percent)) : percent}%`;
}

/** As `2027-03-01T10:00`. */
export const warsawNow = (): string => `${isoDay.format()}T${time.format()}`;

export function formatDay(date: string): string {
  return typeset(isoDay.format(new Date(date)));
}

export function formatShortDay(date: string): string {
  return shortDay.format(new Date(date));
}

export function formatMoment(date: string | number): string {
  return moment.format(new Date(date));
}

/** To the second, for things that may follow each other within a minute. */
export function formatInstant(date: string): string {
  return instant.format(new Date(date));
}

/** The time for today, the day for this year, and otherwise the whole date. */
export function formatRecent(date: string, now: number): string {
  const [then, today] = [isoDay.format(new Date(date)), isoDay.format(now)];
  const format = then === today ? time : then.slice(0, 4) === today.slice(0, 4) ? shortDay : day;
  return format.format(new Date(date));
}

/** Rounded down to its largest unit, so the time left is never overstated. */
export function formatDuration(milliseconds: number): string {
  const minutes = Math.max(1, Math.floor(milliseconds / 60_000));
  if (minutes < 60) return `${minutes}\u00a0min`;
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `${hours}\u00a0godz.` : `${Math.floor(hours / 24)}\u00a0dni`;
}
