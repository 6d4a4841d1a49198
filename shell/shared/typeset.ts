export const NBSP = '\u00a0';
/** Stands between the bold, linked and plain parts of a sentence, so that it is set as one. */
export const JOINT = '\ue002';
/** Not one that is part of an address or a longer number. */
export const DATE = String.raw`(?<![\w/-])(\d{4})-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])(?![\w/-])`;
export const OPENING_QUOTE = new RegExp(`(?<=(?:^|[\\s([/–—])["${JOINT}]{0,4})"`, 'g');

const MONTHS =
  'stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia'.split(
    ' ',
  );

function spellDate(_: string, year: string, month: string, day: string, joint: string): string {
  return `${Number(day)}${NBSP}${MONTHS[Number(month) - 1]} ${year} r.${joint}`;
}

/**
 * Polish typography for plain text. Copy is typed with ordinary spaces, hyphens and "quotes", and
 * dates as 2027-04-03.
 */
export function typeset(text: string): string {
  return (
    text
      // The dot of "r." also ends the sentence.
      .replace(new RegExp(`${DATE}(${JOINT}?)(?: r\\.| roku\\b\\.?|\\.)?`, 'g'), spellDate)
      .replace(OPENING_QUOTE, '„')
      .replaceAll('"', '”')
      .replace(/ [-–](?= )/g, `${NBSP}–`)
      // Two digits at most on each side, which spares postal codes and phone numbers.
      .replace(/(?<![\w/-])(\d\d?(?::\d\d)?)-(\d\d?(?::\d\d)?)(?![\w@-])/g, '$1–$2')
      .replace(
        /(?<![\p{L}\d-])([aiouwz§]|art\.|ust\.|lit\.|poz\.|ul\.|np\.|pkt|nr|ISO|załącznika?) /giu,
        `$1${NBSP}`,
      )
      .replace(/(?<=\d) (?=\d{3}\b|r\.|mln|zł|euro|godz|dni|tygod|miesi|lat|minut)/g, NBSP)
      .replace(/(?<=mln) (?=zł|euro)/g, NBSP)
  );
}
