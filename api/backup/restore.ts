import { MongoBulkWriteError, type Db, type Document } from 'mongodb';
import { openCollections } from '../db/collections';
import type { Database } from '../db/database';
import { DUPLICATE_KEY } from '../db/errors';
import { ensureIndexes } from '../db/indexes';
import { CURRENT_FORMAT, migrate } from '../db/migrations';
import { applyHandledDays } from '../messages/expiry';
import { OperatorError } from '../support/operator-error';
import { recordBackup } from './backup';
import { readHeader, readRecords, type BackupHeader } from './backup-file';
import { dropStaged, listCollections, promoteStaged, STAGING_PREFIX } from './staging';

const BATCH_CHARACTERS = 1e6;

interface RestoreOptions {
  /** Whether data in the database may be replaced. */
  replace: boolean;
  retentionHandledDays: number;
  /** Ends the restore with nothing changed, unless its last step has begun. */
  signal: AbortSignal;
}

export interface CheckedBackup extends BackupHeader {
  path: string;
}

/** Reads the whole file, and throws unless this release can restore it. */
export async function checkBackup(path: string): Promise<CheckedBackup> {
  const header = await readHeader(path);
  if (header.format > CURRENT_FORMAT) {
    throw new OperatorError(
      `${path} has format ${header.format}, newer than the format ${CURRENT_FORMAT} of this release. Upgrade Reduta first.`,
    );
  }
  for await (const record of readRecords(path)) void record;
  return { ...header, path };
}

/** What a server writes by itself, or for a passing visitor, is not data that anyone would miss. */
async function refuseIfHoldsData(database: Database): Promise<void> {
  const { db, meta, rateLimits, toastCounts, refusedOrigins } = database;
  const counters = [meta, rateLimits, toastCounts, refusedOrigins].map((c) => c.collectionName);
  for (const name of (await listCollections(db)).live) {
    if (counters.includes(name) || !(await db.collection(name).findOne())) continue;
    throw new OperatorError(
      `The database already holds data (${name}). To replace all of it with the backup, add --yes.`,
    );
  }
}

/** A record that was deleted and made again during the backup may be in it twice. */
async function insertSkippingRepeats(db: Db, name: string, documents: Document[]): Promise<void> {
  try {
    await db.collection(name).insertMany(documents, { ordered: false });
  } catch (error) {
    if (!(error instanceof MongoBulkWriteError) || error.result.getWriteConcernError()) throw error;
    const repeats = error.result.getWriteErrors().filter(({ code }) => code === DUPLICATE_KEY);
    if (error.insertedCount + repeats.length < documents.length) throw error;
  }
}

async function loadStaged(db: Db, path: string, signal: AbortSignal): Promise<void> {
  let batch = { collection: '', documents: [] as Document[], size: 0 };
  const store = async (): Promise<void> => {
    if (batch.size > 0)
      await insertSkippingRepeats(db, STAGING_PREFIX + batch.collection, batch.documents);
    signal.throwIfAborted();
  };
  for await (const { collection, document, size } of readRecords(path)) {
    if (collection !== batch.collection || batch.size > BATCH_CHARACTERS) {
      await store();
      batch = { collection, documents: [], size: 0 };
    }
    batch.documents.push(document);
    batch.size += size;
  }
  await store();
}

/** Loads and migrates the backup beside the present data, then swaps. Resolves to its messages. */
export async function restore(
  database: Database,
  { path, madeAt }: CheckedBackup,
  { replace, retentionHandledDays, signal }: RestoreOptions,
): Promise<number> {
  const { db } = database;
  const staged = openCollections(db, STAGING_PREFIX);
  if (!replace) await refuseIfHoldsData(database);
  await dropStaged(db);
  try {
    // First, since building them over a large collection would outlast the socket's timeout.
    await ensureIndexes(staged);
    await loadStaged(db, path, signal);
    await migrate(staged);
    await applyHandledDays(staged, retentionHandledDays);
    await recordBackup(staged, madeAt);
    // A running server may have taken an enquiry meanwhile.
    if (!replace) await refuseIfHoldsData(database);
    signal.throwIfAborted();
  } catch (error) {
    await dropStaged(db).catch(() => undefined);
    throw error;
  }
  const messages = await staged.messages.countDocuments();
  await promoteStaged(db);
  return messages;
}
