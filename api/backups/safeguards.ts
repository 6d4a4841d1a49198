import { basename } from 'node:path';
import type { StoredEnquiry } from '#contract/stored-enquiry';
import type { Config } from '#platform/config/config';
import type { Database, Safeguards } from '#platform/db/database';
import { readDeletions } from '#platform/db/deletions';
import { emailKey } from '#platform/email-key';
import { ApiError } from '#platform/http/api-error';
import { OperatorError } from '#platform/operator-error';
import { readRecords } from './backup-file';
import { appendToList } from './deletion-list';
import { backUpToFolder } from './folder';
import { readBackupStatus } from './status';

const MESSAGES = 'contact_messages';

export function backupSafeguards(folder: string | undefined, publicKey?: string): Safeguards {
  return {
    async beforeMigration(database, from, to) {
      const upgrade = `the database from format ${from} to ${to}`;
      if (!folder) return console.error(`Upgrading ${upgrade}, with no backup: BACKUP_DIR is off.`);
      const path = await backUpToFolder(database, folder, { beforeUpgrade: true, publicKey }).catch(
        (error: unknown) => {
          if (!(error instanceof OperatorError)) throw error;
          throw new OperatorError(
            `${error.message} One must be made before upgrading ${upgrade}. Make room, or set BACKUP_DIR.`,
          );
        },
      );
      console.error(`Upgrading ${upgrade}. The old data is backed up in ${path}`);
    },

    // A deletion never waits for the folder. The server mends the list, or raises an alarm.
    async afterDeletion(lines) {
      if (folder) await appendToList(folder, lines).catch(() => undefined);
    },
  };
}

/** Going on would answer that nothing is held, and the restore would then bring it all back. */
const cannotSearch = (path: string): ApiError =>
  new ApiError('conflict', {
    message:
      'Dane tej osoby mogą być w zaszyfrowanej kopii zapasowej, której nikt jeszcze nie przywrócił. Poproś administratora serwera o jej przywrócenie i spróbuj ponownie.',
    hint: `This person may be in ${basename(path)}, which is encrypted and has not been restored. Restore it first, or delete that database's backups.`,
  });

/** Between the loss of a database and its restore, some messages are in its backup alone. */
export async function findUnrestoredMessages(
  config: Config,
  database: Database,
  email: string,
): Promise<StoredEnquiry[]> {
  const key = emailKey(email);
  const found = new Map<string, StoredEnquiry>();
  for (const { path, isEncrypted } of (await readBackupStatus(config, database)).unrestored) {
    if (isEncrypted) throw cannotSearch(path);
    try {
      for await (const { collection, document } of readRecords(path)) {
        const message = document as StoredEnquiry;
        if (collection === MESSAGES && emailKey(message.email) === key)
          found.set(message._id, message);
      }
    } catch (error) {
      // A file that cannot be read cannot be restored either.
      if (!(error instanceof OperatorError)) throw error;
    }
  }
  if (found.size === 0) return [];
  const present = await database.db
    .collection<StoredEnquiry>(MESSAGES)
    .distinct('_id', { _id: { $in: [...found.keys()] } });
  const wasDeleted = await readDeletions(database);
  return [...found.values()].filter(
    ({ _id }) => !present.includes(_id) && !wasDeleted(MESSAGES, _id),
  );
}
