import { readBackupStatus } from '../../backups/status';
import type { Config } from '#platform/config/config';
import { DAY, fromNow, warsawTime } from '#platform/time';
import type { AppDatabase } from '../../app/database';
import { findingsOn, type Finding } from './finding';

const onBackup = findingsOn('Backup');
const STALE_DAYS = 2;

/** The server's own backups have their alarms. An operator's can only be seen to age. */
export async function checkBackup(config: Config, database: AppDatabase): Promise<Finding> {
  const { madeAt } = await readBackupStatus(config, database);
  if (!madeAt) {
    const remedy = config.backupDir
      ? 'A running server makes one as soon as there is data.'
      : 'BACKUP_DIR is off, so schedule: npx reduta backup FILE';
    return onBackup('warn', `none has been made. ${remedy}`);
  }
  const when = `the last was made at ${warsawTime(madeAt)}, Warsaw time`;
  return madeAt < fromNow(-STALE_DAYS * DAY)
    ? onBackup('warn', `${when}, over ${STALE_DAYS} days ago`)
    : onBackup('ok', when);
}
