import { cleanLine } from '#contract/typed-text';
import { emailKey } from '#platform/email-key';
import { BY_TERM, type EnquiryDatabase } from '../collections';
import { digitsOf, NUMBER } from './joined-terms';
import { fold, searchWords } from './search-terms';
import type { MessageCondition } from './selection';

/** What comes along when an address or a domain is pasted from a mail program or a browser. */
const WRAPPING = /^[<("'„]*(mailto:|https?:\/\/|@(?=.))?(www\.(?=[^@]+$))?|[>)"'”,;/]+$/gi;

/** A number with its spaces, or else whatever stands between two spaces. */
const TOKEN = new RegExp(`\\(?${NUMBER.source}[.,;)]?(?!\\S)|\\S+`, 'g');
const WHOLE_NUMBER = new RegExp(`^${NUMBER.source}\\.?$`);

/** An anchored, literal pattern is answered from the index alone, where `$elemMatch` is not. */
export function hasTermStarting(prefix: string): MessageCondition {
  return { searchTerms: { $regex: `^${prefix.replace(/[\\^$.*+?()[\]{}|#]/g, '\\$&')}` } };
}

/** "jan.kow" and "601 222" each begin one term if any term begins so, and are otherwise two words. */
async function prefixesOf({ messages }: EnquiryDatabase, token: string): Promise<string[]> {
  if (token.includes('@')) return [fold(emailKey(token))];
  const whole = WHOLE_NUMBER.test(token) ? digitsOf(token) : fold(token);
  const words = searchWords(token);
  if (whole.length < 2 || whole === words[0]) return words;
  const isOneTerm = await messages.countDocuments(hasTermStarting(whole), {
    hint: BY_TERM,
    limit: 1,
  });
  return isOneTerm ? [whole] : words;
}

/** The folded beginnings that a message must all have. Empty only for blank text. */
export async function searchPrefixes(database: EnquiryDatabase, text: string): Promise<string[]> {
  const tokens = cleanLine(text).match(TOKEN) ?? [];
  const found = await Promise.all(
    tokens.map((token) => prefixesOf(database, token.replace(WRAPPING, ''))),
  );
  const prefixes = [...new Set(found.flat())];
  // Single letters and signs are ignored beside a word, but alone they must not match everything.
  return prefixes.length > 0 ? prefixes : tokens.map(fold);
}
