import { MongoBulkWriteError, type Db, type Document } from 'mongodb';
import { DUPLICATE_KEY } from '../db/errors';
import { newId } from '../support/new-id';
import { errorCode, OperatorError } from '../support/operator-error';

// A restore fills collections named `restoring.RUN.NAME`, and gives them their names only at the
// end. It begins by dropping those of other runs, so the empty `restoring.RUN` shows that its own
// are still whole.

const STAGED = 'restoring.';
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

export async function startStaging(db: Db): Promise<Staging> {
  const run = STAGED + newId();
  const prefix = `${run}.`;
  const drop = async (start: string): Promise<void> => {
    for (const name of (await listCollections(db)).staged) {
      if (name.startsWith(start)) await db.dropCollection(name);
    }
  };
  const rename = (from: string, to: string, dropTarget = false) =>
    db.renameCollection(from, to, { dropTarget, writeConcern: db.writeConcern });
  const succeeds = (renaming: Promise<unknown>, expectedFailure: number): Promise<boolean> =>
    renaming.then(
      () => true,
      (error: Error) => (errorCode(error) === expectedFailure ? false : Promise.reject(error)),
    );

  /** A running server may write at any moment, even between two renamings, and so nothing is dropped unread. */
  async function swapKeepingArrivals(name: string, since: Date): Promise<void> {
    const displaced: string[] = [];
    do {
      const aside = `${run}-displaced-${newId()}`;
      if (await succeeds(rename(name, aside), NAMESPACE_NOT_FOUND)) displaced.push(aside);
    } while (!(await succeeds(rename(prefix + name, name), NAMESPACE_EXISTS)));
    for (const aside of displaced) {
      for await (const document of db.collection(aside).find({ createdAt: { $gte: since } })) {
        await insertSkippingRepeats(db, name, [document]);
      }
    }
  }

  await drop(STAGED);
  await db.createCollection(run);
  return {
    prefix,
    discard: () => drop(run),
    async promote({ collections, since }) {
      const { live, staged } = await listCollections(db);
      if (!staged.includes(run)) {
        await drop(run);
        throw new OperatorError('Another restore was started meanwhile. This one changed nothing.');
      }
      const names = staged
        .filter((name) => name.startsWith(prefix))
        .map((name) => name.slice(prefix.length));
      for (const name of names) {
        if (collections.includes(name)) await swapKeepingArrivals(name, since);
        else await rename(prefix + name, name, true);
      }
      for (const name of live) if (!names.includes(name)) await db.dropCollection(name);
      await drop(run);
    },
  };
}
