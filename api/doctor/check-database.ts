import type { Config } from '../config/config';
import { openDatabase, type Database } from '../db/database';
import { isOutage } from '../db/errors';
import { CHANNELS, type Channel } from '../delivery/state';
import { OperatorError } from '../support/operator-error';
import { fromNow, MINUTE } from '../support/time';
import { findingsOn, type Finding } from './finding';

const onDatabase = findingsOn('Database');
const onDeliveries = findingsOn('Deliveries');

interface Trouble {
  _id: { state: string; lastError?: string };
  count: number;
}

async function checkChannel({ messages }: Database, channel: Channel): Promise<Finding[]> {
  const path = `deliveries.${channel}`;
  const troubled = [
    { [`${path}.state`]: { $ne: 'skipped' }, [`${path}.lastError`]: { $exists: true } },
    { [`${path}.state`]: 'failed' },
    { [`${path}.dueAt`]: { $lt: fromNow(-5 * MINUTE) } },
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
      const level = channel === 'confirmation' ? 'warn' : 'fail';
      return onDeliveries(level, `${subject} failed (${lastError}). Retry them in the panel.`);
    }
    if (state === 'sent') {
      return onDeliveries('warn', `${subject} reached only some of MAIL_TO (${lastError})`);
    }
    return lastError
      ? onDeliveries('warn', `${subject} failed so far (${lastError}) and will be retried`)
      : onDeliveries('warn', `${subject} waiting. Is a server with this channel running?`);
  });
}

export async function checkDatabase(config: Config): Promise<Finding[]> {
  let database: Database | undefined;
  try {
    const opened = (database = await openDatabase(config));
    await opened.ready();
    const count = await opened.messages.estimatedDocumentCount();
    const place = config.mongodbUri ? opened.db.databaseName : `local, in ${config.dataDir}`;
    const troubles = (await Promise.all(CHANNELS.map((name) => checkChannel(opened, name)))).flat();
    return [
      onDatabase('ok', `${place}; ${count} message(s)`),
      ...(troubles.length > 0 ? troubles : [onDeliveries('ok', 'all in order')]),
    ];
  } catch (error) {
    if (error instanceof OperatorError) return [onDatabase('fail', error.message)];
    if (isOutage(error)) return [onDatabase('fail', 'unreachable. Check MONGODB_URI.')];
    throw error;
  } finally {
    await database?.close();
  }
}
