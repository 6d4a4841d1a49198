import { stat } from 'node:fs/promises';
import type { Db, Document } from 'mongodb';
import { applyHandledDays } from '../../enquiries/handled-days';
import { ensureIndexes, openCollections } from '../../platform/db/collections';
import { migrate } from '../../platform/db/migrations';
import { OperatorError } from '../../platform/operator-error';
import { DAY, fromNow } from '../../platform/time';
import { CURRENT_FORMAT, SCHEMA, type AppCollections, type AppDatabase } from '../database';
import { findData, recordBackup } from './backup';
import { readHeader, readRecords, type BackupHeader } from './backup-file';
import { takeRestoreLock } from './restore-lock';
import { insertSkippingRepeats, isMidSwap, startStaging } from './staging';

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
  { meta, messages }: AppCollections,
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

/** Loads and migrates the backup beside the present data. Resolves to its number of messages. */
async function prepare(
  database: AppDatabase,
  prefix: string,
  { path, madeAt }: CheckedBackup,
  { retentionHandledDays, signal }: RestoreOptions,
): Promise<number> {
  const staged = openCollections(database.db, SCHEMA.collections, prefix);
  // First, since building them over a large collection would outlast the socket's timeout.
  await ensureIndexes(database.db, SCHEMA.collections, prefix);
  await loadStaged(database.db, prefix, path, signal);
  await migrate(staged, SCHEMA.migrations);
  await refuseShorterRetention(staged, retentionHandledDays);
  await applyHandledDays(staged, retentionHandledDays);
  // A login that has ended since must not come back, nor a password link that has been used.
  await staged.sessions.deleteMany({});
  await staged.users.updateMany({}, { $unset: { passwordLink: true } });
  await recordBackup(staged, madeAt);
  const restored = await staged.messages.countDocuments();
  signal.throwIfAborted();
  return restored;
}

/** Resolves to the number of messages in the backup. */
export async function restore(
  database: AppDatabase,
  backup: CheckedBackup,
  options: RestoreOptions,
): Promise<number> {
  const { db, messages, consentReceipts } = database;
  const lock = await takeRestoreLock(db);
  const staging = await startStaging(db, lock);
  try {
    const held = !options.replace && (await findData(database, lock.since));
    if (held) {
      throw new OperatorError(
        `The database already holds data (${held}). To replace all of it with the backup, add --yes.`,
      );
    }
    const restored = await prepare(database, staging.prefix, backup, options);
    // What a running server has acknowledged since the start was not the operator's to give up.
    await staging.promote({
      collections: [messages.collectionName, consentReceipts.collectionName],
      since: options.replace ? lock.since : new Date(0),
    });
    await lock.release();
    return restored;
  } catch (error) {
    await staging.discard().catch(() => undefined);
    // Unlike a refusal or Ctrl-C, a fault is answered by running the same command again.
    const brokeOff = !(error instanceof OperatorError);
    await isMidSwap(db)
      .then((midSwap) => lock.abandon({ midSwap, brokeOff }))
      .catch(() => undefined);
    throw error;
  }
}
