import type { Filter } from 'mongodb';
import type { AppParts } from '../platform/platform';
import { LATE_MAIL_MINUTES, type Alarm } from '../contract/alarms';
import { COUNT_CAP, OPEN_STATUSES } from '../contract/panel-messages';
import type { Database } from '../platform/db/database';
import type { MessageDocument } from '../enquiries/message-document';
import { UNREPORTED } from './digest';
import { staffMailWaiting } from './staff-first';
import { CHANNELS, type Channel } from './state';
import { fromNow, HOUR, MINUTE } from '../platform/time';

/** A worker looks for work every few seconds. */
const UNTAKEN_MS = 5 * MINUTE;
/** Longer than any relay is given to answer. */
const ONE_SEND_MS = 12 * MINUTE;
const UNREPORTED_MS = 2 * HOUR;

const OPEN = { status: { $in: OPEN_STATUSES } };

/** Enquiries that await an answer and whose mail has reached none of the staff. */
async function countLateMail({ messages }: Database): Promise<number> {
  const longAgo = { $lt: fromNow(-LATE_MAIL_MINUTES * MINUTE) };
  const late: Filter<MessageDocument> = {
    ...OPEN,
    answeredAt: { $exists: false },
    'deliveries.staff.deferred': { $exists: false },
    $or: [
      { 'deliveries.staff.queuedAt': longAgo },
      // A retry by hand queues it anew, which does not make it any less late.
      {
        createdAt: longAgo,
        'deliveries.staff.lastError': { $exists: true },
        'quarantine.releasedAt': { $not: { $gte: longAgo.$lt } },
      },
    ],
  };
  const count = (field: string, value: unknown) =>
    messages.countDocuments(
      { ...late, [field]: value },
      { hint: { [field]: 1 }, limit: COUNT_CAP },
    );
  const pending = await count('deliveries.staff.dueAt', { $exists: true });
  return pending + (await count('deliveries.staff.state', 'failed'));
}

/** Read from the queue itself, so it also shows a worker in another process, or none running. */
async function isStuck({ messages }: Database, channel: Channel): Promise<boolean> {
  if (channel === 'confirmation' && (await messages.findOne(staffMailWaiting()))) return false;
  const path = `deliveries.${channel}`;
  const neglected = await messages.findOne(
    {
      ...OPEN,
      [`${path}.dueAt`]: { $exists: true },
      $or: [
        { [`${path}.dueAt`]: { $lt: fromNow(-UNTAKEN_MS) } },
        { [`${path}.leasedAt`]: { $lt: fromNow(-ONE_SEND_MS) } },
      ],
    },
    { hint: { [`${path}.dueAt`]: 1 } },
  );
  return neglected !== null;
}

export async function deliveryAlarms({
  config,
  database,
}: Pick<AppParts, 'config' | 'database'>): Promise<Alarm[]> {
  await database.ready();
  const alarms: Alarm[] = [];
  const count = await countLateMail(database);
  if (count > 0) alarms.push({ kind: 'late_mail', count });
  for (const channel of CHANNELS) {
    if (await isStuck(database, channel)) alarms.push({ kind: 'stuck_worker', channel });
  }
  const longHeld = { ...UNREPORTED, createdAt: { $lt: fromNow(-UNREPORTED_MS) } };
  if (config.mail && (await database.messages.findOne(longHeld))) {
    alarms.push({ kind: 'stuck_worker', channel: 'digest' });
  }
  return alarms;
}
