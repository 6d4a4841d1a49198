import { describeAlarm, findAlarms } from '../../alarms/alarms';
import { stallAlarms } from '../../alarms/database-alarms';
import type { Alarm } from '#contract/alarms';
import type { Channel } from '../../delivery/channel';
import { CHANNELS } from '../../delivery/channel-list';
import type { Config } from '#platform/config/config';
import { isOutage, isOutOfSpace } from '#platform/db/errors';
import { OperatorError } from '#platform/operator-error';
import { openDatabase, unreachableText, type AppDatabase } from '../../app/database';
import { joinFeatures, type Features } from '../../app/features';
import { checkAccounts } from '../../app/go-live/check-accounts';
import { checkBackup } from '../../app/go-live/check-backup';
import { checkPages } from '../../app/go-live/check-pages';
import { loadSite } from '../../app/load-site';
import { findingsOn, type Finding } from '../../app/go-live/finding';

const onDatabase = findingsOn('Database');
const onDeliveries = findingsOn('Deliveries');

const ALARM_TOPICS: Record<Alarm['kind'], string> = {
  late_mail: 'Deliveries',
  late_reply: 'Deliveries',
  expired_mail_secret: 'Deliveries',
  refused_mail_client: 'Deliveries',
  database_down: 'Database',
  stuck_worker: 'Deliveries',
  untrusted_proxy: 'Proxy',
  refused_receipts: 'Consent',
  unstored_wordings: 'Consent',
  failed_backup: 'Backup',
  missing_backup: 'Backup',
  unrestored_backup: 'Backup',
  unconfirmed_retention: 'Retention',
  low_disk: 'Disk',
  stalled_writes: 'Disk',
};

const toFinding = (alarm: Alarm): Finding =>
  findingsOn(ALARM_TOPICS[alarm.kind])('fail', describeAlarm(alarm));

interface Trouble {
  _id: { state: string; lastError?: string };
  count: number;
}

async function checkChannel(
  { messages }: AppDatabase,
  { name: channel, writesToSender }: Channel,
): Promise<Finding[]> {
  const path = `deliveries.${channel}`;
  const troubled = [
    { [`${path}.state`]: { $ne: 'skipped' }, [`${path}.lastError`]: { $exists: true } },
    { [`${path}.state`]: 'failed' },
  ];
  const troubles = await messages
    .aggregate<Trouble>([
      // Once staff have closed a message, a delivery that failed no longer matters.
      { $match: { status: { $in: ['new', 'in_progress'] }, $or: troubled } },
      {
        $group: {
          _id: { state: `$${path}.state`, lastError: `$${path}.lastError` },
          count: { $sum: 1 },
        },
      },
    ])
    .toArray();

  return troubles.map(({ _id: { state, lastError }, count }) => {
    const subject = `${channel}: ${count}`;
    if (state === 'failed') {
      // A visitor's mistyped address is not a fault of the set-up.
      const level = writesToSender ? 'warn' : 'fail';
      return onDeliveries(level, `${subject} failed (${lastError}). Retry them in the panel.`);
    }
    if (state === 'sent') {
      return onDeliveries('warn', `${subject} reached only some of MAIL_TO (${lastError})`);
    }
    // A relay that refuses staff mail outright will go on doing so until someone mends it.
    const level = channel === 'staff' && / 5\d\d$/.test(lastError ?? '') ? 'fail' : 'warn';
    return onDeliveries(level, `${subject} failed so far (${lastError}) and will be retried`);
  });
}

/** With the texts and the notes that are published now. */
async function findBrokenPages({ config, content, news }: Features, distDir: string) {
  await Promise.all([content.refresh(), news.refresh()]);
  const handledDays = () => config.retentionHandledDays;
  const site = await loadSite(config, distDir, {
    handledDays,
    content: () => content.current(),
    news,
  });
  return site.findBrokenPages();
}

export async function checkDatabase(config: Config, distDir: string): Promise<Finding[]> {
  let database: AppDatabase | undefined;
  try {
    const opened = await openDatabase(config);
    database = opened;
    // First, since getting ready writes, and would hang with it.
    const stalls = await stallAlarms(opened);
    if (stalls.length > 0) return stalls.map(toFinding);
    await opened.ready();
    // Not the estimate, which a crash leaves far too low.
    const count = await opened.messages.countDocuments({}, { hint: '_id_' });
    const place = config.mongodbUri ? opened.db.databaseName : `local, in ${config.dataDir}`;
    const features = joinFeatures(config, opened);
    // The mail has a finding of its own.
    const { mail, ...alarmChecks } = features.alarmChecks;
    const troubles = [
      ...(await findAlarms(alarmChecks)).map(toFinding),
      ...(await Promise.all(CHANNELS.map((channel) => checkChannel(opened, channel)))).flat(),
    ];
    return [
      onDatabase('ok', `${place}; ${count} message(s)`),
      ...(troubles.length > 0 ? troubles : [onDeliveries('ok', 'all in order')]),
      await checkBackup(config, opened),
      await checkAccounts(config, opened),
      await checkPages(() => findBrokenPages(features, distDir)),
    ];
  } catch (error) {
    if (error instanceof OperatorError) return [onDatabase('fail', error.message)];
    if (isOutOfSpace(error)) return [onDatabase('fail', 'no space is left on its disk')];
    if (isOutage(error)) return [onDatabase('fail', unreachableText(config))];
    throw error;
  } finally {
    await database?.close();
  }
}
