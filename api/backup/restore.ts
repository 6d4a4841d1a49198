import { stat } from 'node:fs/promises';
import type { Db, Document } from 'mongodb';
import { openCollections, type Collections } from '../db/collections';
import type { Database } from '../db/database';
import { ensureIndexes } from '../db/indexes';
import { CURRENT_FORMAT, migrate } from '../db/migrations';
import { applyHandledDays } from '../messages/expiry';
import { OperatorError } from '../support/operator-error';
import { DAY, fromNow } from '../support/time';
import { findData, recordBackup } from './backup';
import { readHeader, readRecords, type BackupHeader } from './backup-file';
import { insertSkippingRepeats, startStaging } from './staging';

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
  if ((await stat(path).catch(() => undefined))?.isFile() === false) {
    throw new OperatorError(
      `${path} must be an ordinary file, not a pipe or a folder: it is read twice.`,
    );
  }
  const header = await readHeader(path);
  if (header.format > CURRENT_FORMAT) {
    throw new OperatorError(
      `${path} has format ${header.format}, newer than the format ${CURRENT_FORMAT} of this release. Upgrade Reduta first.`,
    );
  }
  for await (const record of readRecords(path)) void record;
  return { ...header, path };
}

async function loadStaged(
  db: Db,
  prefix: string,
  path: string,
  signal: AbortSignal,
): Promise<void> {
  let batch = { collection: '', documents: [] as Document[], size: 0 };
  const store = async (): Promise<void> => {
    if (batch.size > 0) await insertSkippingRepeats(db, prefix + batch.collection, batch.documents);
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

/** On a new machine the setting is easily forgotten, and its default would delete these at once. */
async function refuseShorterRetention(
  { meta, messages }: Collections,
  days: number,
): Promise<void> {
  const earlier = (await meta.findOne({ _id: 'retention' }))?.handledDays ?? days;
  if (earlier <= days) return;
  const doomed = await messages.countDocuments({
    status: 'done',
    doneAt: { $lt: fromNow(-days * DAY) },
  });
  if (doomed === 0) return;
  throw new OperatorError(
    `The backup kept done messages for ${earlier} days, and here ${days} would delete ${doomed} of them. Set RETENTION_HANDLED_DAYS=${earlier} and try again.`,
  );
}

/** Loads and migrates the backup beside the present data, then swaps. Resolves to its messages. */
export async function restore(
  database: Database,
  { path, madeAt }: CheckedBackup,
  { replace, retentionHandledDays, signal }: RestoreOptions,
): Promise<number> {
  const { db, messages, consentReceipts } = database;
  // What a running server acknowledges from now on was not the operator's to give up.
  const arrivals = {
    collections: [messages.collectionName, consentReceipts.collectionName],
    since: replace ? new Date() : new Date(0),
  };
  const held = !replace && (await findData(database));
  if (held) {
    throw new OperatorError(
      `The database already holds data (${held}). To replace all of it with the backup, add --yes.`,
    );
  }
  const staging = await startStaging(db);
  const staged = openCollections(db, staging.prefix);
  let restored: number;
  try {
    // First, since building them over a large collection would outlast the socket's timeout.
    await ensureIndexes(staged);
    await loadStaged(db, staging.prefix, path, signal);
    await migrate(staged);
    await refuseShorterRetention(staged, retentionHandledDays);
    await applyHandledDays(staged, retentionHandledDays);
    // A login that has ended since must not come back.
    await staged.sessions.deleteMany({});
    await recordBackup(staged, madeAt);
    restored = await staged.messages.countDocuments();
    signal.throwIfAborted();
  } catch (error) {
    await staging.discard().catch(() => undefined);
    throw error;
  }
  await staging.promote(arrivals);
  return restored;
}
