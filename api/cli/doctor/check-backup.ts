import { DAY, fromNow, warsawTime } from '../../platform/time';
import { listCollections } from '../backup/staging';
import type { AppDatabase } from '../database';
import { findingsOn, type Finding } from './finding';

const onBackup = findingsOn('Backup');
const STALE_DAYS = 2;

export async function checkBackup({ db, meta }: AppDatabase): Promise<Finding> {
  if ((await listCollections(db)).staged.length > 0) {
    return onBackup(
      'fail',
      'a restore is running, or was cut short. If none is running, run it again with --yes.',
    );
  }
  const madeAt = (await meta.findOne({ _id: 'backup' }))?.madeAt;
  if (!madeAt) return onBackup('warn', 'none has been made. Schedule: npx reduta backup FILE');
  const when = `the last was made at ${warsawTime(madeAt)}, Warsaw time`;
  return madeAt < fromNow(-STALE_DAYS * DAY)
    ? onBackup('warn', `${when}, over ${STALE_DAYS} days ago`)
    : onBackup('ok', when);
}
