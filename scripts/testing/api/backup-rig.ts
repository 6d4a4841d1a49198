import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { findAlarms } from '#api/alarms/alarms';
import { backUp } from '#api/backups/backup';
import { parseConfig } from '#api/app/config';
import { checkBackup, restore } from '#api/ops/restore/restore';
import { openDatabase } from '#api/app/database';
import { joinFeatures } from '#api/app/features';
import { startProduct } from './product';
import { storedMessage } from './staff-app';
import { temporaryFolder } from './temporary-folder';
import { deleteDocuments, emptyDatabase } from './test-database';

export const refusal = (text) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^.*${text}.*\\n$`)),
});
export const message = (fields) => storedMessage(parseConfig({}), fields);

export const stagedIn = (db) => db.listCollections({ name: /^migrating/ }).toArray();

/** A running server on a database of its own, and a name for its backup. */
export async function startWithMessages(documents = [message()], env = {}) {
  const product = await startProduct({ env });
  onTestFinished(product.stop);
  const messages = product.db.collection('contact_messages');
  await messages.insertMany(documents, { ignoreUndefined: true });
  const folder = temporaryFolder();
  return { ...product, messages, folder, file: join(folder, 'kopia.gz') };
}

const MAIL = {
  SMTP_URL: 'smtp://127.0.0.1:9',
  MAIL_FROM: 'a@example.com',
  MAIL_TO: 'b@example.com',
};

/** A database and its backups' folder, in this process. Mail is queued, and no worker sends it. */
export async function openStore(env = {}) {
  const fresh = await emptyDatabase();
  const settings = { ...MAIL, MONGODB_URI: fresh.uri, DATA_DIR: temporaryFolder(), ...env };
  const config = parseConfig(settings);
  const database = await openDatabase(config);
  onTestFinished(() => database.close().then(fresh.drop));
  await database.ready();
  const features = joinFeatures(config, database);
  let backups = 0;

  return {
    ...features,
    settings,
    folder: config.backupDir,
    /** The same database, as a process with other settings sees it. */
    under: (changes) => joinFeatures(parseConfig({ ...settings, ...changes }), database),
    alarms: (parts = features) => findAlarms(parts.alarmChecks),
    async add(fields?) {
      const stored = storedMessage(config, fields);
      await database.messages.insertOne(stored);
      return database.messages.findOne({ _id: stored._id });
    },
    async backUp() {
      const path = join(config.dataDir, `${++backups}.gz`);
      await backUp(database, path);
      return path;
    },
    restore: async (path, parts = features) => restore(parts, await checkBackup(path)),
    /** Leaves what a first start would. Emptying is much quicker than dropping. */
    async lose() {
      await deleteDocuments(database.db);
      await database.refresh();
    },
  };
}
