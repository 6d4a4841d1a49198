import { createHash } from 'node:crypto';
import type { Shown } from '#contract/consent';
import { unlessDuplicate } from '#platform/db/errors';
import type { Caller } from '#platform/http/caller';
import { DAY } from '#platform/time';
import type { ConsentCollections } from './collections';

/** Any client may send any words, so there must be an end to them. */
export const MAX_TEXTS_OF_ORIGIN = 100;
/** A placeholder's words differ with each host, and must leave room for the banner's. */
const MAX_PLACEHOLDER_TEXTS = 60;
/** A wildcard admits any number of origins. */
const MAX_TEXTS_OF_PARTNER = 1000;

/** SHA-256 of the JSON list of `[name, text]` pairs, in the order of their names. */
export function hashTexts(texts: Record<string, string>): string {
  const pairs = Object.entries(texts).sort(([one], [other]) => (one < other ? -1 : 1));
  return createHash('sha256').update(JSON.stringify(pairs)).digest('hex');
}

const idOf = (origin: string, hash: string): string => `${origin} ${hash}`;

async function freeSlot(
  { consentTexts }: ConsentCollections,
  { origin, partner }: Caller,
  slots: number,
): Promise<number | undefined> {
  const [taken, ofPartner] = await Promise.all([
    consentTexts.distinct('slot', { origin }),
    consentTexts.countDocuments({ partner }),
  ]);
  if (ofPartner >= MAX_TEXTS_OF_PARTNER) return undefined;
  return [...Array(slots).keys()].find((slot) => !taken.includes(slot));
}

/** Keeps the words until `until` at least. False if the caller has used up its room. */
export async function keepTexts(
  database: ConsentCollections,
  caller: Caller,
  { texts, view }: { texts: Record<string, string>; view?: Shown['view'] },
  until: Date,
): Promise<boolean> {
  const _id = idOf(caller.origin, hashTexts(texts));
  // Rounded up to a day, so that most receipts write nothing here.
  const expiresAt = new Date(Math.ceil(until.getTime() / DAY) * DAY);
  const slots = view === 'placeholder' ? MAX_PLACEHOLDER_TEXTS : MAX_TEXTS_OF_ORIGIN;
  for (;;) {
    const known = await database.consentTexts.updateOne({ _id }, { $max: { expiresAt } });
    if (known.matchedCount > 0) return true;
    const slot = await freeSlot(database, caller, slots);
    if (slot === undefined) return false;
    // Another request may have just taken the slot, or stored the same words.
    const document = { _id, ...caller, slot, texts, expiresAt };
    if (await unlessDuplicate(database.consentTexts.insertOne(document))) return true;
  }
}

export async function findTexts(
  { consentTexts }: ConsentCollections,
  origin: string,
  hash: string,
): Promise<Record<string, string> | undefined> {
  return (await consentTexts.findOne({ _id: idOf(origin, hash) }))?.texts;
}
