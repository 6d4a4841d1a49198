// Hosts and numbers are split into words like any text. Here they are also kept whole, so that
// they are found however they were punctuated. Each function takes folded text.

/** Every repetition is bounded, so that no text makes the search for hosts slow. */
const HOST = /(?<![\p{L}\p{N}-])([\p{L}\p{N}-]{1,63}\.){1,6}\p{L}{2,63}/gu;

/** Groups of digits with only a telephone number's punctuation between them. */
export const NUMBER = /\+?\d+(?:[ ().\u2010-\u2015-]{1,3}\d+)*/g;
const SHORTEST_NUMBER = 7;
const NATIONAL_LENGTH = 9;
const MAX_DIGITS = 32;

/** The host, and each domain above it: "poczta.firma.pl" is also "firma.pl". */
export function domainsOf(host: string): string[] {
  const labels = host.replace(/^www\./, '').split('.');
  return labels.slice(0, -1).map((_, start) => labels.slice(start).join('.'));
}

/** Without Poland's prefix, so that a number is found with it and without. */
export function digitsOf(number: string): string {
  const digits = number.replace(/[^\d+]/g, '');
  return digits.replace(/^(\+48|0048|48(?=\d{9}$)|\+)/, '').slice(0, MAX_DIGITS);
}

/** A run of digits may be several numbers, so each group that could begin one does. */
function numbersIn(run: string): string[] {
  const starts = [...run.matchAll(/\d+/g)].slice(1).map(({ index }) => index);
  const later = starts.map((start) => digitsOf(run.slice(start, start + MAX_DIGITS)));
  return [
    ...[digitsOf(run)].filter(({ length }) => length >= SHORTEST_NUMBER),
    ...later.filter(({ length }) => length >= NATIONAL_LENGTH),
  ];
}

export function joinedTerms(text: string): string[] {
  // "sp. z o.o." and "m.in." are in most enquiries, and are nobody's host.
  const hosts = (text.match(HOST) ?? []).filter((host) => !/^.\.[^.]+$/.test(host));
  return [...(text.match(NUMBER) ?? []).flatMap(numbersIn), ...hosts.flatMap(domainsOf)];
}
