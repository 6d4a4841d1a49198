const NBSP = '\u00a0';

const MONTHS =
  'stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia'.split(
    ' ',
  );

function spellDate(_: string, year: string, month: string, day: string): string {
  return `${Number(day)}${NBSP}${MONTHS[Number(month) - 1]} ${year} r.`;
}

function inflect(_: string, digits: string, forms: string): string {
  const [one, few, many = few] = forms.split('|');
  const isFew = /(?<!1)[2-4]$/.test(digits);
  return `${digits}${NBSP}${digits === '1' ? one : isFew ? few : many}`;
}

/**
 * Polish typography for plain text. Copy is typed with ordinary spaces, hyphens and "quotes",
 * dates as 2027-04-03 and counted nouns as `24 {miesiąc|miesiące|miesięcy}`.
 */
export function typeset(text: string): string {
  return (
    text
      // The dot of "r." also ends the sentence.
      .replace(/\b(\d{4})-(0[1-9]|1[0-2])-(\d\d)\b\.?/g, spellDate)
      .replace(/(\d+) \{([^{}]+\|[^{}]+)\}/g, inflect)
      .replace(/"([^"]*)"/g, '„$1”')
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
