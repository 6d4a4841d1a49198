import { withLock } from '#platform/db/lease';
import { ApiError } from '#platform/http/api-error';
import { SECOND } from '#platform/time';
import { listUsers } from './accounts';
import { isActive, roleOf, type AuthDatabase, type UserDocument } from './collections';

const MAX_WAIT_MS = 3 * SECOND;

/** Admins who can log in, which an invited one cannot yet. */
export async function listActiveAdmins(database: AuthDatabase): Promise<UserDocument[]> {
  return (await listUsers(database)).filter((user) => isActive(user) && roleOf(user) === 'admin');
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
  async function checkAndChange(): Promise<void> {
    if ((await listActiveAdmins(database)).every(({ _id }) => _id === user._id)) {
      const message = 'To jedyny aktywny administrator. Najpierw nadaj tę rolę innej osobie.';
      throw new ApiError('conflict', { message });
    }
    await change();
  }
  if (await withLock(database, 'admin change', checkAndChange, MAX_WAIT_MS)) return;
  throw new ApiError('conflict', { message: 'Trwa inna zmiana kont. Spróbuj za minutę.' });
}
