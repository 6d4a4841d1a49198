import type { Database } from '../db/database';
import { MARK_PREFIX, type SpamKeys } from '../messages/spam-keys';
import { DAY, SECOND } from '../support/time';

const MAX_SEEN = 50_000;
const MARKS_MAX_AGE_MS = 2 * SECOND;

/**
 * Says whether a batch has any text or sender that this process has seen lately, or that staff have
 * marked. Nearly every message has neither, and so needs no search for precedents. The price is
 * that each process takes the first copy of a text that it sees for the first of all.
 */
export function createFamiliarityCheck(
  database: Database,
): (batch: SpamKeys[]) => Promise<boolean> {
  let seen = { keys: new Set<string>(), since: performance.now() };
  let marked = { keys: new Set<string | undefined>(), since: -Infinity };

  return async (batch) => {
    const now = performance.now();
    if (now - marked.since > MARKS_MAX_AGE_MS) {
      const filter = { spamKeys: { $regex: `^${MARK_PREFIX}` } };
      marked = { keys: new Set(await database.messages.distinct('spamKeys', filter)), since: now };
    }
    if (seen.keys.size > MAX_SEEN || now - seen.since > DAY) seen = { keys: new Set(), since: now };

    const keys = batch.flatMap(({ text, sender }) => [text, sender]);
    const familiar = keys.some((key) => seen.keys.has(key) || marked.keys.has(key));
    for (const key of keys) seen.keys.add(key);
    return familiar;
  };
}
