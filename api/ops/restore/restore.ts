import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Document } from 'mongodb';
import { readHeader, readRecords, type BackupHeader } from '../../backups/backup-file';
import { importList } from '../../backups/deletion-list';
import { recordRestore } from '../../backups/identity';
import { dropWorkingCopies } from '../../backups/working-copies';
import { latestVersionId } from '../../content/versions';
import { OPEN_STATUSES } from '#contract/panel-messages';
import { releaseEnquiries } from '../../enquiries/assignee';
import { applyHandledDays, restoreHandledDays } from '../../enquiries/handled-days';
import type { MetaDocument } from '#platform/db/collections';
import { readDeletions } from '#platform/db/deletions';
import { OperatorError } from '#platform/operator-error';
import { CURRENT_FORMAT } from '../../app/database';
import type { Features } from '../../app/features';
import { inBatches, insertUnlessTaken, type Batch } from './batches';
import { migratedRecords } from './older-format';
import { isDeleted, ONE_BY_ONE, restoredForm, type Restoring } from './restored-form';

// A restore only inserts, and what is present wins. So it needs no lock, and can be killed,
// repeated, or run under a server.

export interface CheckedBackup extends BackupHeader {
  path: string;
  /** The text of the key file, if it is encrypted. */
  key?: string;
}

export type Fate = 'added' | 'present' | 'deleted' | 'expired' | 'clashed';

export interface RestoreReport {
  /** By collection. */
  counts: Record<string, Partial<Record<Fate, number>>>;
  toMend: string[];
}

/** Reads the whole file, and throws unless this release can restore it. */
export async function checkBackup(path: string, key?: string): Promise<CheckedBackup> {
  if ((await stat(path).catch(() => undefined))?.isFile() === false) {
    throw new OperatorError(
      `${path} must be an ordinary file, not a pipe or a folder: it is read twice.`,
    );
  }
  const header = await readHeader(path, key);
  if (header.format > CURRENT_FORMAT) {
    throw new OperatorError(
      `${path} has format ${header.format}, newer than the format ${CURRENT_FORMAT} of this release. Upgrade Reduta first.`,
    );
  }
  for await (const record of readRecords(path, key)) void record;
  return { ...header, path, key };
}

async function addMissing(
  features: Features,
  madeAt: Date,
  { collection: name, documents }: Batch,
  report: RestoreReport,
): Promise<void> {
  const { database } = features;
  const collection = database.db.collection(name);
  const counts = report.counts[name] ?? {};
  report.counts[name] = counts;
  const count = (fate: Fate, records = 1): void => {
    counts[fate] = (counts[fate] ?? 0) + records;
  };

  // In this order, an erasure made meanwhile is seen: it is recorded before it deletes.
  const ids = documents.map(({ _id }) => _id as never);
  const present = new Set((await collection.distinct('_id', { _id: { $in: ids } })).map(String));
  const wasDeleted = await readDeletions(database);
  const restoring: Restoring = { ...features, ...report, madeAt, wasDeleted };

  const missing: Document[] = [];
  for (const stored of documents) {
    if (present.has(String(stored._id))) count('present');
    else if (isDeleted(restoring, name, stored)) count('deleted');
    else {
      const document = await restoredForm(restoring, name, stored);
      if (document.expiresAt <= new Date()) count('expired');
      else missing.push(document);
    }
  }
  if (name === 'users') {
    // On a new machine `setup` invites an admin. An unused invitation must not keep the account out.
    const username = { $in: missing.map((user) => String(user.username)) };
    const isInvited = { password: { $exists: false }, 'passwordLink.issuedBy': /^cli:/ };
    await database.users.deleteMany({ username, ...isInvited });
  }
  // A message's key may have been used again. A second copy is better than a lost one.
  const taken = await insertUnlessTaken(collection, missing);
  const clashed = await insertUnlessTaken(
    collection,
    taken.map(({ idempotency, ...document }) => document),
  );
  count('added', missing.length - clashed.length);
  count('clashed', clashed.length);
}

export async function restore(
  features: Features,
  { path, key, format, madeAt }: CheckedBackup,
): Promise<RestoreReport> {
  const { config, database } = features;
  for (const folder of [config.backupDir, dirname(path)]) {
    if (folder) await importList(database, folder);
  }
  await dropWorkingCopies(database.db, new Date());

  const report: RestoreReport = { counts: {}, toMend: [] };
  const meta = new Map<string, MetaDocument>();
  const stored = readRecords(path, key);
  const records = format < CURRENT_FORMAT ? migratedRecords(database.db, stored, format) : stored;
  for await (const batch of inBatches(records, ONE_BY_ONE)) {
    if (batch.collection !== 'meta') await addMissing(features, madeAt, batch, report);
    else {
      for (const document of batch.documents as MetaDocument[]) meta.set(document._id, document);
      const restoring = { ...features, madeAt, wasDeleted: await readDeletions(database) };
      await restoreHandledDays(restoring, meta.get('retention')?.handledDays);
    }
  }

  const isOvertaken = (await latestVersionId(database)) > madeAt.toISOString();
  if (report.counts.content_versions?.added && isOvertaken) {
    report.toMend.push(
      "The site's texts were published again after the backup, and that version stays live. The backup's are in the panel, under Treść, Historia.",
    );
  }
  await applyHandledDays(features);
  // The figures count every day again.
  await database.figureCheckpoints.deleteMany();
  const open = { status: { $in: OPEN_STATUSES } };
  for (const name of await database.messages.distinct('assignee', open)) {
    if (name && !(await features.worksOnEnquiries(name))) await releaseEnquiries(features, name);
  }
  // Last, so that half a restore does not pass for the database that was backed up.
  const hashKey = meta.get('hash_key');
  if (hashKey) await recordRestore(database, hashKey, madeAt);
  return report;
}
