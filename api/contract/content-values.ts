// How a value is typed, stored and shown.
import type { ValueType } from './content';
import { FILE_NAMES } from './files';
import type { Language } from './language';
import { SERVICES_WITH_PAGES } from './services';
import { countVisible } from './typed-text';

interface ValueRule {
  pattern: RegExp;
  /** What to type, as the panel and the command line say it. */
  hint: Record<Language, string>;
  /** What the pattern cannot tell. */
  holds?: (value: string) => boolean;
}

function ascends(range: string): boolean {
  const [from = 0, to = Infinity] = range.split('-').map((end) => Number(end.replace(':', '')));
  return from < to;
}

const hasPage = (service: string): boolean => SERVICES_WITH_PAGES.some((id) => id === service);

const isDay = (day: string): boolean => new Date(day).toJSON()?.startsWith(day) ?? false;

const MAX_NAME_LENGTH = 100;

export const VALUE_RULES: Record<ValueType, ValueRule> = {
  date: {
    pattern: /^20[0-4]\d-\d\d-\d\d$/,
    holds: isDay,
    hint: { pl: 'datę z lat 2000–2049', en: 'a date of 2000 to 2049, such as 2027-04-03' },
  },
  year: { pattern: /^(19|20)\d\d$/, hint: { pl: 'rok, np. 2024', en: 'a year, such as 2024' } },
  count: {
    pattern: /^[1-9]\d{0,2}$/,
    hint: { pl: 'liczbę całkowitą od 1 do 999', en: 'a whole number from 1 to 999' },
  },
  amount: {
    pattern: /^(0|[1-9]\d{0,6})(\.\d\d?)?$/,
    holds: (value) => Number(value) > 0,
    hint: { pl: 'samą liczbę, np. 10 lub 7,5', en: 'a number, such as 10 or 7.5' },
  },
  range: {
    pattern: /^[1-9]\d?(-[1-9]\d?)?$/,
    holds: ascends,
    hint: { pl: 'liczbę lub zakres do 99, np. 3-6', en: 'a number or a range to 99, such as 3-6' },
  },
  hours: {
    pattern: /^([01]?\d|2[0-3]):[0-5]\d-([01]?\d|2[0-4]):[0-5]\d$/,
    holds: ascends,
    hint: { pl: 'godziny, np. 9:00-17:00', en: 'hours, such as 9:00-17:00' },
  },
  percent: {
    pattern: /^[1-9]\d{0,3}%$/,
    hint: { pl: 'pełne procenty, np. 70%', en: 'a whole percentage, such as 70%' },
  },
  region: { pattern: /^(usa|eea)$/, hint: { pl: 'miejsce z listy', en: 'usa or eea' } },
  name: {
    pattern: new RegExp(`^.{1,${MAX_NAME_LENGTH}}$`, 'u'),
    holds: (value) => countVisible(value) > 0,
    hint: {
      pl: `tekst do ${MAX_NAME_LENGTH} znaków`,
      en: `a name of at most ${MAX_NAME_LENGTH} characters`,
    },
  },
  address: {
    pattern: /^https?:\/\/[^\s/@.]+(\.[^\s/@.]+)+([/?#]\S{0,1000})?$/i,
    holds: (value) => URL.canParse(value),
    hint: { pl: 'adres zaczynający się od https://', en: 'an address that begins with https://' },
  },
  picture: {
    pattern: FILE_NAMES.picture,
    hint: { pl: 'zdjęcie', en: 'the name of an uploaded picture' },
  },
  pdf: { pattern: FILE_NAMES.pdf, hint: { pl: 'plik PDF', en: 'the name of an uploaded PDF' } },
  service: {
    pattern: /./,
    holds: hasPage,
    hint: { pl: 'usługę z listy', en: 'a service, such as nis2' },
  },
  services: {
    pattern: /./,
    holds: (value) => value.split(' ').every(hasPage),
    hint: { pl: 'usługi z listy', en: 'services parted by spaces, such as "nis2 rodo"' },
  },
  flag: { pattern: /^yes$/, hint: { pl: '„yes” albo nic', en: '"yes" or nothing' } },
};

export const REGIONS = {
  usa: 'W USA lub u dostawcy, który może przekazywać tam dane',
  eea: 'W EOG, bez przekazywania danych poza ten obszar',
};

/** Reads "7,5", "100 000", "3 – 6" and "3.04.2027" as they are meant. */
export function cleanValue(type: ValueType, typed: string): string {
  if (['name', 'address', 'services'].includes(type)) return typed;
  return typed
    .replace(/\s/g, '')
    .replace(/\p{Pd}/gu, '-')
    .replace(',', '.')
    .replace(
      /^(\d\d?)\.(\d\d?)\.(\d{4})$/,
      (_, day: string, month: string, year: string) =>
        `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`,
    )
    .toLowerCase();
}

export function isValid(type: ValueType, value: string): boolean {
  const { pattern, holds = () => true } = VALUE_RULES[type];
  return pattern.test(value) && holds(value);
}

const NUMBERS = { pl: new Intl.NumberFormat('pl'), en: new Intl.NumberFormat('en-GB') };

/** As it would be typed in the copy. Typography then spells out a date or a range. */
export function formatValue(type: ValueType, value: string, lang: Language): string {
  return type === 'amount' ? NUMBERS[lang].format(Number(value)).replace(/\s/g, ' ') : value;
}
