import { setTimeout as sleep } from 'node:timers/promises';
import type { Collection, Document, Filter, Sort, WithId } from 'mongodb';
import { newId } from '../new-id';
import { fromNow, SECOND } from '../time';
import type { PlatformCollections } from './collections';
import { unlessDuplicate } from './errors';

// A job is an object with a `dueAt`. A process takes it by moving that time ahead, and keeps moving
// it while it works. If the process dies, the job comes due again for the others.

export const LEASE_MS = 20 * SECOND;
const RETRY_MS = 50;

export interface Lease<Stored> {
  id: string;
  document: WithId<Stored>;
  /** Matches the document while the job is still ours. */
  held: Filter<Stored>;
  /** Likewise, but not once someone has cancelled the job by removing its `dueAt`. */
  active: Filter<Stored>;
  /** Renews the lease until `work` ends. */
  keep<Result>(work: () => Promise<Result>): Promise<Result>;
}

interface LeaseOptions {
  /** Where the job lies, as `deliveries.staff.` or `replies.$.delivery.`; by default at the top. */
  prefix?: string;
  sort?: Sort;
  upsert?: boolean;
}

const withPrefix = (prefix: string, fields: Document): Document =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [prefix + name, value]));

/** In an array, all the fields must be of one element. */
function jobFilter(prefix: string, fields: Document): Document {
  const [array = '', inner] = prefix.split('.$.');
  if (inner === undefined) return withPrefix(prefix, fields);
  return { [array]: { $elemMatch: withPrefix(inner, fields) } };
}

/** Takes a job that is due, from a document that also matches `filter`. */
export async function takeLease<Stored extends Document>(
  collection: Collection<Stored>,
  filter: Filter<Stored>,
  { prefix = '', ...options }: LeaseOptions = {},
): Promise<Lease<Stored> | undefined> {
  const id = newId();
  const renewed = () => withPrefix(prefix, { dueAt: fromNow(LEASE_MS) }) as Partial<Stored>;
  const document = await collection.findOneAndUpdate(
    { ...filter, ...jobFilter(prefix, { dueAt: { $lte: new Date() } }) },
    {
      $set: { ...renewed(), ...withPrefix(prefix, { leaseId: id, leasedAt: new Date() }) },
      $inc: withPrefix(prefix, { attempts: 1 }) as never,
    },
    { ...options, returnDocument: 'after' },
  );
  if (!document) return undefined;

  const ours = (fields: Document) =>
    ({ _id: document._id, ...jobFilter(prefix, { leaseId: id, ...fields }) }) as Filter<Stored>;
  const active = ours({ dueAt: { $exists: true } });
  const renew = () => void collection.updateOne(active, { $set: renewed() }).catch(() => null);
  return {
    id,
    document,
    held: ours({}),
    active,
    keep(work) {
      const renewal = setInterval(renew, LEASE_MS / 4);
      return work().finally(() => clearInterval(renewal));
    },
  };
}

/**
 * Runs `work` while no other process does the job called `name`, and waits up to `waitMs` for its
 * turn. Resolves to whether it ran.
 */
export async function withLock(
  { meta }: PlatformCollections,
  name: string,
  work: () => Promise<unknown>,
  waitMs = 0,
): Promise<boolean> {
  for (const deadline = Date.now() + waitMs; ; await sleep(RETRY_MS)) {
    const lease = await unlessDuplicate(takeLease(meta, { _id: `lock ${name}` }, { upsert: true }));
    if (lease) {
      await lease.keep(work).finally(() => meta.deleteOne(lease.held).catch(() => null));
      return true;
    }
    if (Date.now() >= deadline) return false;
  }
}

/** Waits for the lock for as long as it takes, and gives what `work` gives. */
export async function inTurn<Result>(
  collections: PlatformCollections,
  name: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const results: Result[] = [];
  await withLock(collections, name, async () => results.push(await work()), Infinity);
  return results[0] as Result;
}
