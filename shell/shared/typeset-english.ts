const NBSP = '\u00a0';

const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );

function spellDate(_: string, year: string, month: string, day: string): string {
  return `${Number(day)}${NBSP}${MONTHS[Number(month) - 1]} ${year}`;
}

function inflect(_: string, digits: string, one: string, many: string): string {
  return `${digits}${NBSP}${digits === '1' ? one : many}`;
}

/**
 * British typography for plain text. Copy is typed with ordinary spaces, hyphens and "quotes",
 * dates as 2027-04-03 and counted nouns as `24 {month|months}`.
 */
export function typeset(text: string): string {
  return (
    text
      .replace(/\b(\d{4})-(0[1-9]|1[0-2])-(\d\d)\b/g, spellDate)
      .replace(/(\d+) \{([^{}|]+)\|([^{}|]+)\}/g, inflect)
      .replaceAll("'", '’')
      .replace(/"([^"]*)"/g, '‘$1’')
      .replace(/ [-–](?= )/g, `${NBSP}–`)
      // Two digits at most on each side, which spares postal codes and phone numbers.
      .replace(/(?<![\w/-])(\d\d?(?::\d\d)?)-(\d\d?(?::\d\d)?)(?![\w@-])/g, '$1–$2')
      .replace(/(?<=\b(?:Articles?|Art\.|Annex(?:es)?|item|ul\.|ISO|PLN)|§) (?=[\p{Lu}\d])/gu, NBSP)
      .replace(/(?<=\d) (?=million|hour|day|week|month|year|minute)/g, NBSP)
  );
}
