import { CONTACT_FIELDS, FIELDS, type Contact } from '#contract/contact-fields';
import { emailKey } from '#platform/email-key';
import { domainsOf, joinedTerms } from './joined-terms';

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

function wordsOf(folded: string): string[] {
  const words = folded.match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  return [...new Set(words.map(shorten))];
}

/** The distinct folded words of `text`, from two characters up. Use it for a query too. */
export function searchWords(text: string): string[] {
  return wordsOf(fold(text));
}

const ADDRESS = /[\p{L}\p{N}._%+&-]{1,64}@[\p{L}\p{N}.-]{1,253}/gu;

/** Every word, domain, number and address. A note or a reply adds its own to `searchTerms`. */
export function staffTextTerms(text: string): string[] {
  const folded = fold(text);
  return [
    ...new Set([...wordsOf(folded), ...joinedTerms(folded), ...(folded.match(ADDRESS) ?? [])]),
  ];
}

const WORDED_FIELDS = CONTACT_FIELDS.filter((name) => ['line', 'text'].includes(FIELDS[name].kind));

/** The sender's address and its domains, and all that was typed. The fields' limits bound it. */
export function searchTerms(contact: Contact): string[] {
  const address = fold(emailKey(contact.email));
  const text = WORDED_FIELDS.map((name) => contact[name] ?? '').join('\n');
  return [...new Set([address, ...staffTextTerms(text), ...domainsOf(address.replace(/.*@/, ''))])];
}
