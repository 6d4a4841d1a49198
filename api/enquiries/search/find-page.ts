import { NEWEST_FIRST, READ_AHEAD } from '#platform/db/paging';
import { BY_TERM, type EnquiryDatabase, type MessageDocument } from '../collections';
import { hasTermStarting } from './search-prefixes';
import type { MessageCondition, Selection } from './selection';

/** How many of the newest messages a search reads before it turns to the index of terms. */
const RECENT = 400;
/** How far the matches of each prefix are counted to find the rarest. */
const RARITY_CAP = 1000;
const SAMPLE = 2 * READ_AHEAD;

export type ListedMessage = Omit<MessageDocument, 'searchTerms'>;

const LISTED = { searchTerms: 0 };

export function findNewest(
  { messages }: EnquiryDatabase,
  { condition, hint }: Selection,
): Promise<ListedMessage[]> {
  return messages
    .find(condition, { hint, sort: NEWEST_FIRST, limit: READ_AHEAD, projection: LISTED })
    .toArray();
}

/** The total tells rare prefixes apart, and the count since `lately` those that reach the cap. */
async function commonness(
  { messages }: EnquiryDatabase,
  prefix: string,
  lately: Date,
): Promise<number> {
  const count = (condition: MessageCondition): Promise<number> =>
    messages.countDocuments(condition, { hint: BY_TERM, limit: RARITY_CAP });
  const term = hasTermStarting(prefix);
  const total = await count(term);
  return total < RARITY_CAP
    ? total
    : total + (await count({ ...term, createdAt: { $gte: lately } }));
}

/** Only the rarest may choose the range of the index. The double negation hides the others from it. */
async function ledByRarest(
  database: EnquiryDatabase,
  prefixes: string[],
  lately: Date,
): Promise<MessageCondition[]> {
  const terms = prefixes.map(hasTermStarting);
  if (terms.length === 1) return terms;
  const counts = await Promise.all(prefixes.map((prefix) => commonness(database, prefix, lately)));
  const rarest = counts.indexOf(Math.min(...counts));
  return terms.map((term, index) => (index === rarest ? term : { $nor: [{ $nor: [term] }] }));
}

/**
 * A prefix spans many terms, so the index cannot yield its matches by date, and sorting them all
 * would grow with the collection. But any page's worth of matches gives a date that the true page
 * cannot be older than, and with that bound MongoDB skips the older entries of every term.
 */
async function findByTerms(
  database: EnquiryDatabase,
  matches: MessageCondition[],
): Promise<ListedMessage[]> {
  const sample = await database.messages
    .find({ $and: matches }, { hint: BY_TERM, limit: SAMPLE, projection: { createdAt: 1 } })
    .toArray();
  if (sample.length < SAMPLE) {
    const condition = { _id: { $in: sample.map(({ _id }) => _id) } };
    return sample.length === 0 ? [] : findNewest(database, { condition, hint: { _id: 1 } });
  }
  sample.sort((one, other) => other.createdAt.getTime() - one.createdAt.getTime());
  const bound: MessageCondition = { createdAt: { $gte: sample[READ_AHEAD - 1]?.createdAt } };
  return findNewest(database, { condition: { $and: [...matches, bound] }, hint: BY_TERM });
}

/** The newest selected messages that have a term for every prefix. */
export async function findPage(
  database: EnquiryDatabase,
  selection: Selection,
  prefixes: string[],
): Promise<ListedMessage[]> {
  if (prefixes.length === 0) return findNewest(database, selection);

  // This settles a common word, and any word within a narrow filter.
  const { condition, hint } = selection;
  const recent = await database.messages
    .aggregate<ListedMessage>([], { hint })
    .match(condition)
    .sort(NEWEST_FIRST)
    .limit(RECENT)
    .match({ $and: prefixes.map(hasTermStarting) })
    .limit(READ_AHEAD)
    .project<ListedMessage>(LISTED)
    .toArray();
  if (recent.length === READ_AHEAD) return recent;

  const unread = await database.messages.findOne(condition, {
    hint,
    sort: NEWEST_FIRST,
    skip: RECENT,
    projection: { createdAt: 1 },
  });
  if (!unread) return recent;
  const terms = await ledByRarest(database, prefixes, unread.createdAt);
  return findByTerms(database, [condition, ...terms]);
}
