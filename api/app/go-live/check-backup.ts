import { readBackupStatus } from '../../backups/status';
import type { Config } from '#platform/config/config';
import { DAY, fromNow, warsawTime } from '#platform/time';
import type { AppDatabase } from '../database';
import { findingsOn, type Finding } from './finding';

const onBackup = findingsOn('Backup');
const STALE_DAYS = 2;

/** The server's own backups have their alarms. An operator's can only be seen to age. */
export async function checkBackup(config: Config, database: AppDatabase): Promise<Finding> {
  const { madeAt, unencrypted, isMissing } = await readBackupStatus(config, database);
  if (!madeAt) {
    const remedy = config.backupDir
      ? 'A running server makes one as soon as there is data.'
      : 'BACKUP_DIR is off, so schedule: npx reduta backup FILE';
    return onBackup('fail', `none has been made. ${remedy}`);
  }
  const when = `the last was made at ${warsawTime(madeAt)}, Warsaw time`;
  if (madeAt < fromNow(-STALE_DAYS * DAY)) {
    return onBackup('fail', `${when}, over ${STALE_DAYS} days ago`);
  }
  // An operator who makes their own may well move each away.
  if (isMissing && config.backupDir) {
    return onBackup('fail', `${when}, but it is gone. A running server makes another.`);
  }
  if (!config.backupPublicKey) return onBackup('ok', `${when}; not encrypted`);
  return unencrypted > 0
    ? onBackup(
        'warn',
        `${when}. ${unencrypted} .gz file(s) from before BACKUP_PUBLIC_KEY are not encrypted. Delete them once you have tried your key.`,
      )
    : onBackup('ok', `${when}; encrypted`);
}
