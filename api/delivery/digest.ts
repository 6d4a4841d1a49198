import type { Database } from '../db/database';
import { isDuplicateKey } from '../db/errors';
import { fromNow, HOUR, MINUTE } from '../support/time';
import { digestMail, type DigestEntry } from './mail/digest-mail';
import type { Mailer } from './mail/mailer';
import type { StaffAddresses } from './mail/staff-mail';
import type { Outcome } from './outcome';

const MAX_ENTRIES = 10_000;
const RETRY_MS = 2 * MINUTE;

/** One process wins the hour. If it dies before sending, the next digest covers these too. */
async function claimHour({ meta }: Database): Promise<boolean> {
  if (await meta.findOne({ _id: 'digest', lockedUntil: { $gt: new Date() } })) return false;
  try {
    await meta.updateOne(
      { _id: 'digest', lockedUntil: { $lte: new Date() } },
      { $set: { lockedUntil: fromNow(HOUR) } },
      { upsert: true },
    );
    return true;
  } catch (error) {
    if (isDuplicateKey(error)) return false;
    throw error;
  }
}

/** Tells staff what has been quarantined since the last digest, at most once an hour. */
export async function sendDigest(
  database: Database,
  mailer: Mailer,
  staff: StaffAddresses,
): Promise<Outcome | undefined> {
  const { messages, meta } = database;
  const unreported = {
    quarantine: { $exists: true },
    'quarantine.digestedAt': null,
    'quarantine.releasedAt': null,
    status: 'spam',
  } as const;
  if (!(await messages.findOne(unreported)) || !(await claimHour(database))) return undefined;

  const entries = await messages
    .find(unreported, { limit: MAX_ENTRIES })
    .project<DigestEntry>({ email: 1, createdAt: 1, quarantine: 1 })
    .toArray();
  if (entries.length === 0) return undefined;
  const outcome = await mailer.send(digestMail(entries, staff));
  // Sending again for one deferred recipient would give the others a second digest.
  if (outcome.result === 'sent' || 'deferred' in outcome) {
    const reported = { _id: { $in: entries.map(({ _id }) => _id) } };
    await messages.updateMany(reported, { $set: { 'quarantine.digestedAt': new Date() } });
  } else if (outcome.result === 'retry') {
    await meta.updateOne({ _id: 'digest' }, { $set: { lockedUntil: fromNow(RETRY_MS) } });
  }
  return outcome;
}
