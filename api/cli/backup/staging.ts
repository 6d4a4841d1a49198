import { MongoBulkWriteError, type Db, type Document } from 'mongodb';
import { DUPLICATE_KEY } from '../../platform/db/errors';
import { newId } from '../../platform/new-id';
import { errorCode } from '../../platform/operator-error';
import { LOCK_COLLECTION, type RestoreLock } from './restore-lock';

// A restore fills collections named `restoring.RUN.NAME`, and gives them their names only at the
// end. Those it displaces may hold new enquiries, so they stay until a restore has run to its end.

const STAGED = 'restoring.';
const DISPLACED = `${STAGED}displaced.`;
const NAMESPACE_NOT_FOUND = 26;
const NAMESPACE_EXISTS = 48;

export async function listCollections(db: Db): Promise<{ live: string[]; staged: string[] }> {
  const listed = await db.listCollections({ type: 'collection' }, { nameOnly: true }).toArray();
  const names = listed.map(({ name }) => name).sort();
  return {
    live: names.filter((name) => !name.startsWith(STAGED) && !name.startsWith('system.')),
    staged: names.filter((name) => name.startsWith(STAGED)),
  };
}

/** Whether a restore has begun to swap collections, and not finished. */
export async function isMidSwap(db: Db): Promise<boolean> {
  return (await listCollections(db)).staged.some((name) => name.startsWith(DISPLACED));
}

/** A record that was deleted and made again during the backup may be in it twice. */
export async function insertSkippingRepeats(
  db: Db,
  name: string,
  documents: Document[],
): Promise<void> {
  try {
    await db.collection(name).insertMany(documents, { ordered: false });
  } catch (error) {
    if (!(error instanceof MongoBulkWriteError) || error.result.getWriteConcernError()) throw error;
    const repeats = error.result.getWriteErrors().filter(({ code }) => code === DUPLICATE_KEY);
    if (error.insertedCount + repeats.length < documents.length) throw error;
  }
}

export interface Staging {
  prefix: string;
  /** Makes the staged collections the whole database, but for what `arrivals` must keep. */
  promote(arrivals: { collections: string[]; since: Date }): Promise<void>;
  discard(): Promise<void>;
}

export async function startStaging(db: Db, lock: RestoreLock): Promise<Staging> {
  const prefix = `${STAGED}${lock.run}.`;
  const namesFrom = async (start: string): Promise<string[]> =>
    (await listCollections(db)).staged.filter((name) => name.startsWith(start));
  const drop = async (names: string[]): Promise<void> => {
    for (const name of names) await lock.confirm().then(() => db.dropCollection(name));
  };
  const rename = async (from: string, to: string, dropTarget = false): Promise<void> => {
    await lock.confirm();
    await db.renameCollection(from, to, { dropTarget, writeConcern: db.writeConcern });
  };
  const succeeds = (renaming: Promise<void>, expectedFailure: number): Promise<boolean> =>
    renaming.then(
      () => true,
      (error: Error) => (errorCode(error) === expectedFailure ? false : Promise.reject(error)),
    );

  /** A running server may write at any moment, even between two renamings, and so nothing is dropped unread. */
  async function swapKeepingArrivals(name: string, since: Date): Promise<void> {
    const displaced = `${DISPLACED}${name}.`;
    do {
      await succeeds(rename(name, `${displaced}${Date.now()}-${newId()}`), NAMESPACE_NOT_FOUND);
    } while (!(await succeeds(rename(prefix + name, name), NAMESPACE_EXISTS)));
    // Newest first, so that of two copies of a document the later one stays.
    for (const aside of (await namesFrom(displaced)).reverse()) {
      for await (const document of db.collection(aside).find({ createdAt: { $gte: since } })) {
        await insertSkippingRepeats(db, name, [document]);
      }
    }
  }

  const leftovers = (await namesFrom(STAGED)).filter((name) => name !== LOCK_COLLECTION);
  await drop(leftovers.filter((name) => !name.startsWith(DISPLACED)));
  return {
    prefix,
    async discard() {
      for (const name of await namesFrom(prefix)) await db.dropCollection(name);
    },
    async promote({ collections, since }) {
      const names = (await namesFrom(prefix)).map((name) => name.slice(prefix.length));
      await lock.confirm();
      // Empty: it only shows that the swap has begun.
      await db.createCollection(DISPLACED + lock.run);
      for (const name of names) {
        if (collections.includes(name)) await swapKeepingArrivals(name, since);
        else await rename(prefix + name, name, true);
      }
      await drop((await listCollections(db)).live.filter((name) => !names.includes(name)));
      await drop(await namesFrom(DISPLACED));
    },
  };
}
