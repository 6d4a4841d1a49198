import { CONTACT_FIELDS, FIELDS, type Contact } from '../../contract/contact-fields';
import { emailKey } from '../../platform/email-key';

/** Each term is an index entry, paid for at intake. */
export const MAX_SEARCH_TERMS = 200;
const MAX_WORD_LENGTH = 32;

/** Letters that Unicode does not split into a base and an accent. */
const PLAIN: Record<string, string> = {
  ł: 'l',
  đ: 'd',
  ø: 'o',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ı: 'i',
  ς: 'σ',
};

/** "Łódź" becomes "lodz". */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{DI}]/gu, '')
    .replace(/[łđøßæœıς]/g, (letter) => PLAIN[letter] ?? letter);
}

function shorten(word: string): string {
  if (word.length <= MAX_WORD_LENGTH) return word;
  return word.slice(0, MAX_WORD_LENGTH).replace(/\p{Cs}$/u, '');
}

/** The distinct folded words of `text`, from two characters up. Use it for a query too. */
export function searchWords(text: string): string[] {
  const words = fold(text).match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  return [...new Set(words.map(shorten))];
}

const WORDED_FIELDS = CONTACT_FIELDS.filter((name) => ['line', 'text'].includes(FIELDS[name].kind));

/** The whole address, then the words of the other typed fields. */
export function searchTerms(contact: Contact): string[] {
  const words = searchWords(WORDED_FIELDS.map((name) => contact[name] ?? '').join(' '));
  return [fold(emailKey(contact.email)), ...words.slice(0, MAX_SEARCH_TERMS - 1)];
}
