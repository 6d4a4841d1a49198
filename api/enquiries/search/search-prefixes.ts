import { cleanLine } from '../../contract/typed-text';
import { emailKey } from '../../platform/email-key';
import { BY_TERM, type EnquiryDatabase } from '../collections';
import { fold, searchWords } from './search-terms';
import type { MessageCondition } from './selection';

const MAX_PREFIXES = 12;

/** What comes along when an address is pasted from a mail program. */
const WRAPPING = /^[<("'„]*(mailto:)?|[>)"'”,;]+$/gi;

/** An anchored, literal pattern is answered from the index alone, where `$elemMatch` is not. */
export function hasTermStarting(prefix: string): MessageCondition {
  return { searchTerms: { $regex: `^${prefix.replace(/[\\^$.*+?()[\]{}|#]/g, '\\$&')}` } };
}

/** "jan.kow" is the start of an address if any address starts so, and otherwise two words. */
async function prefixesOf({ messages }: EnquiryDatabase, token: string): Promise<string[]> {
  if (token.includes('@')) return [fold(emailKey(token))];
  const [whole, words] = [fold(token), searchWords(token)];
  if (whole.length < 2 || whole === words[0]) return words;
  const isAddress = await messages.countDocuments(hasTermStarting(whole), {
    hint: BY_TERM,
    limit: 1,
  });
  return isAddress ? [whole] : words;
}

/** The folded beginnings that a message must all have. Empty only for blank text. */
export async function searchPrefixes(database: EnquiryDatabase, text: string): Promise<string[]> {
  const tokens = cleanLine(text).match(/\S+/g)?.slice(0, MAX_PREFIXES) ?? [];
  const found = await Promise.all(
    tokens.map((token) => prefixesOf(database, token.replace(WRAPPING, ''))),
  );
  const prefixes = [...new Set(found.flat())].slice(0, MAX_PREFIXES);
  // Single letters and signs are ignored beside a word, but alone they must not match everything.
  return prefixes.length > 0 ? prefixes : tokens.map(fold);
}
