import { newId } from '../new-id';
import { fromNow, SECOND } from '../time';
import type { PlatformCollections } from './collections';
import { isDuplicateKey } from './errors';

/** How long a dead process keeps the others waiting. A live one renews its lease. */
const LEASE_MS = 15 * SECOND;

/** Runs `work` unless another process is doing the job called `name`. Resolves to whether it ran. */
export async function withLease(
  { meta }: PlatformCollections,
  name: string,
  work: () => Promise<void>,
): Promise<boolean> {
  const held = { _id: `lease ${name}`, holder: newId() };
  const renewed = () => ({ $set: { holder: held.holder, lockedUntil: fromNow(LEASE_MS) } });
  try {
    const free = { _id: held._id, lockedUntil: { $lte: new Date() } };
    await meta.updateOne(free, renewed(), { upsert: true });
  } catch (error) {
    if (isDuplicateKey(error)) return false;
    throw error;
  }
  const renew = () => void meta.updateOne(held, renewed()).catch(() => null);
  const renewal = setInterval(renew, LEASE_MS / 3);
  try {
    await work();
    return true;
  } finally {
    clearInterval(renewal);
    await meta.deleteOne(held).catch(() => null);
  }
}
