import { withLock } from '#platform/db/lease';
import type { Mailer } from '#platform/mail/mailer';
import type { SendResult } from '#platform/sending';
import { fromNow, HOUR, MINUTE } from '#platform/time';
import type { DeliveryDatabase } from './collections';
import { digestMail, type DigestEntry } from './mail/digest-mail';
import type { StaffAddresses } from './mail/staff-mail';

const MAX_ENTRIES = 50_000;
const RETRY_MS = 2 * MINUTE;
/** Computed by the database, so that the texts of a flood are never loaded. */
const TEXT_HASH = { $toString: { $toHashedIndexKey: '$message' } };

/** Held messages that staff have not been told of. */
export const UNREPORTED = {
  quarantine: { $exists: true },
  'quarantine.digestedAt': null,
  'quarantine.releasedAt': null,
  status: 'spam',
} as const;

/** One process wins the hour. If it dies before sending, the next digest covers these too. */
async function claimHour(database: DeliveryDatabase): Promise<boolean> {
  const { meta } = database;
  let isOurs = false;
  await withLock(database, 'digest', async () => {
    isOurs = !(await meta.findOne({ _id: 'digest', lockedUntil: { $gt: new Date() } }));
    if (isOurs)
      await meta.replaceOne({ _id: 'digest' }, { lockedUntil: fromNow(HOUR) }, { upsert: true });
  });
  return isOurs;
}

/** Tells staff what has been quarantined since the last digest, at most once an hour. */
export async function sendDigest(
  database: DeliveryDatabase,
  mailer: Mailer,
  staff: StaffAddresses,
): Promise<SendResult | undefined> {
  const { outbox, meta } = database;
  if (!(await outbox.findOne(UNREPORTED)) || !(await claimHour(database))) return undefined;

  const entries = await outbox
    .find(UNREPORTED, { limit: MAX_ENTRIES })
    .project<DigestEntry>({
      email: 1,
      createdAt: 1,
      quarantine: 1,
      'source.page': 1,
      textHash: TEXT_HASH,
    })
    .toArray();
  if (entries.length === 0) return undefined;
  const outcome = await mailer.send(digestMail(entries, staff));
  // Sending again for one deferred recipient would give the others a second digest.
  if (outcome.result === 'sent' || 'deferred' in outcome) {
    const reported = { _id: { $in: entries.map(({ _id }) => _id) } };
    await outbox.updateMany(reported, { $set: { 'quarantine.digestedAt': new Date() } });
  } else {
    await meta.updateOne({ _id: 'digest' }, { $set: { lockedUntil: fromNow(RETRY_MS) } });
  }
  return outcome;
}
