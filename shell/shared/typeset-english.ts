import { DATE, NBSP, OPENING_QUOTE } from './typeset';

const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );

function spellDate(_: string, year: string, month: string, day: string): string {
  return `${Number(day)}${NBSP}${MONTHS[Number(month) - 1]} ${year}`;
}

/**
 * British typography for plain text. Copy is typed with ordinary spaces, hyphens and "quotes", and
 * dates as 2027-04-03.
 */
export function typeset(text: string): string {
  return (
    text
      .replace(new RegExp(DATE, 'g'), spellDate)
      .replaceAll("'", '’')
      .replace(OPENING_QUOTE, '‘')
      .replaceAll('"', '’')
      .replace(/ [-–](?= )/g, `${NBSP}–`)
      // Two digits at most on each side, which spares postal codes and phone numbers.
      .replace(/(?<![\w/-])(\d\d?(?::\d\d)?)-(\d\d?(?::\d\d)?)(?![\w@-])/g, '$1–$2')
      .replace(/(?<=\b(?:Articles?|Art\.|Annex(?:es)?|item|ul\.|ISO|PLN)|§) (?=[\p{Lu}\d])/gu, NBSP)
      .replace(/(?<=\d) (?=million|hour|day|week|month|year|minute)/g, NBSP)
  );
}
