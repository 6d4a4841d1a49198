import { setTimeout as sleep } from 'node:timers/promises';
import { isDuplicateKey } from '#platform/db/errors';
import { ApiError } from '#platform/http/api-error';
import { fromNow, MINUTE } from '#platform/time';
import { listUsers } from './accounts';
import { isActive, roleOf, type AuthDatabase, type UserDocument } from './collections';

const LOCK_ID = 'admin_change';
/** Frees the lock of a process that died. */
const LEASE_MS = MINUTE;
const RETRY_MS = 50;
const MAX_TRIES = 60;

/** Admins who can log in, which an invited one cannot yet. */
export async function listActiveAdmins(database: AuthDatabase): Promise<UserDocument[]> {
  return (await listUsers(database)).filter((user) => isActive(user) && roleOf(user) === 'admin');
}

async function takeLock({ meta }: AuthDatabase): Promise<Date> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const lockedUntil = fromNow(LEASE_MS);
    try {
      const free = { _id: LOCK_ID, lockedUntil: { $lte: new Date() } };
      await meta.updateOne(free, { $set: { lockedUntil } }, { upsert: true });
      return lockedUntil;
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      await sleep(RETRY_MS);
    }
  }
  throw new ApiError('conflict', { message: 'Trwa inna zmiana kont. Spróbuj za minutę.' });
}

/**
 * Runs a change that leaves `user` without an admin's rights, unless no admin would remain.
 * Such changes take turns, or two admins could each remove the other. A standalone MongoDB has no
 * transactions, hence the lock.
 */
export async function unlessLastAdmin(
  database: AuthDatabase,
  user: UserDocument,
  change: () => Promise<void>,
): Promise<void> {
  const lockedUntil = await takeLock(database);
  try {
    if ((await listActiveAdmins(database)).every(({ _id }) => _id === user._id)) {
      const message = 'To jedyny aktywny administrator. Najpierw nadaj tę rolę innej osobie.';
      throw new ApiError('conflict', { message });
    }
    await change();
  } finally {
    await database.meta.deleteOne({ _id: LOCK_ID, lockedUntil });
  }
}
