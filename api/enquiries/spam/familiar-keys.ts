import { singleFlight } from '../../platform/single-flight';
import { DAY, SECOND } from '../../platform/time';
import type { EnquiryDatabase } from '../collections';
import { MARK_PREFIX, type SpamKeys } from './spam-keys';

const MAX_SEEN = 50_000;
const MARKS_MAX_AGE_MS = 10 * SECOND;

/**
 * Spares a busy process most searches for precedents. False means that it has seen no text or sender
 * of the batch lately, and that staff have marked none. The price is that, while busy, it may let
 * one more copy of a text through that only another process has seen.
 */
export function createFamiliarityCheck(database: EnquiryDatabase): (batch: SpamKeys[]) => boolean {
  let seen = { keys: new Set<string>(), since: performance.now() };
  let marked = { keys: new Set<string | undefined>(), since: -Infinity };

  const loadMarks = singleFlight(async () => {
    const since = performance.now();
    const filter = { spamKeys: { $regex: `^${MARK_PREFIX}` } };
    marked = { keys: new Set(await database.messages.distinct('spamKeys', filter)), since };
  });

  return (batch) => {
    const now = performance.now();
    const marksKnown = now - marked.since < MARKS_MAX_AGE_MS;
    // Messages that come one at a time are simply searched for, as all are until this succeeds.
    if (!marksKnown && batch.length > 1) loadMarks().catch(() => undefined);
    if (seen.keys.size > MAX_SEEN || now - seen.since > DAY) seen = { keys: new Set(), since: now };

    const keys = batch.flatMap(({ text, sender }) => [text, sender]);
    const familiar = keys.some((key) => seen.keys.has(key) || marked.keys.has(key));
    for (const key of keys) seen.keys.add(key);
    return familiar || !marksKnown;
  };
}
