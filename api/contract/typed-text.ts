/** Controls but tab and newline, zero-width spaces, and overrides of the writing direction. */
const JUNK = /[^\P{Cc}\t\n]|[\u200b\u2060\ufeff\u202a-\u202e]/gu;
/** Letters and symbols that draw nothing: the Hangul fillers and the empty Braille cell. */
const FILLERS = /[\u115f\u1160\u2800\u3164\uffa0]/g;

/** Printable Latin, Polish included, and line feeds. Nearly all text is this, and needs no cleaning. */
const ORDINARY = /^[\n -~\xa0-\u017f]*$/;

/** One spelling for text that reads the same: NFC, `\n` line breaks, nothing blank around it. */
export function cleanText(text: string): string {
  if (ORDINARY.test(text)) return text.trim();
  return (
    text
      .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
      .replace(/\p{Cs}/gu, '\ufffd')
      .replace(JUNK, '')
      .replace(FILLERS, ' ')
      // Normalising takes quadratic time in a run of accents; no language stacks over 30.
      .replace(/(\p{M}{30})\p{M}+/gu, '$1')
      .normalize()
      .trim()
  );
}

export function cleanLine(text: string): string {
  return cleanText(text).replace(/\s+/g, ' ');
}

/** Copying from a web page or a PDF brings along invisible characters, which no address has. */
export function cleanAddress(text: string): string {
  return cleanLine(text.replace(/\p{DI}/gu, ''));
}

export function countCharacters(text: string): number {
  return [...text].length;
}

/** Joiners and direction marks stay in the text, since some scripts need them, but do not count. */
export function countVisible(text: string): number {
  return countCharacters(text.replace(/\p{DI}/gu, '').trim());
}

/** Without capitals or accents, for a search or an address. */
export function foldText(text: string): string {
  return text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ł', 'l');
}
