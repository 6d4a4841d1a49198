import { CONTACT_FIELDS, FIELDS, type Contact } from '../../contract/contact-fields';
import { emailKey } from '../../platform/email-key';
import { domainsOf, joinedTerms } from './joined-terms';

/** Each term is an index entry, paid for at intake. */
const MAX_WORDS = 199;
const MAX_JOINED_TERMS = 20;
export const MAX_SEARCH_TERMS = 1 + MAX_WORDS + MAX_JOINED_TERMS;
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

const WORDED_FIELDS = CONTACT_FIELDS.filter((name) => ['line', 'text'].includes(FIELDS[name].kind));

/** The whole address, the words of the other typed fields, then domains and whole numbers. */
export function searchTerms(contact: Contact): string[] {
  const address = fold(emailKey(contact.email));
  const text = fold(WORDED_FIELDS.map((name) => contact[name] ?? '').join('\n'));
  const joined = new Set([...domainsOf(address.replace(/.*@/, '')), ...joinedTerms(text)]);
  const words = wordsOf(text).slice(0, MAX_WORDS);
  return [...new Set([address, ...words, ...[...joined].slice(0, MAX_JOINED_TERMS)])];
}

const ADDRESS = /[\p{L}\p{N}._%+&-]{1,64}@[\p{L}\p{N}.-]{1,253}/gu;

/** What a note or a reply adds to its message's `searchTerms`, in the write that stores it. */
export function staffTextTerms(text: string): string[] {
  const folded = fold(text);
  return [
    ...new Set([...wordsOf(folded), ...joinedTerms(folded), ...(folded.match(ADDRESS) ?? [])]),
  ];
}
