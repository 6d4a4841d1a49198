import type { Filter } from 'mongodb';
import { LATE_MAIL_MINUTES, TOKEN_FAULTS, type Alarm } from '#contract/alarms';
import { COUNT_CAP, OPEN_STATUSES } from '#contract/panel-messages';
import type { StoredEnquiry } from '#contract/stored-enquiry';
import type { Config } from '#platform/config/config';
import { fromNow, HOUR, MINUTE } from '#platform/time';
import type { Channel, Destination } from './channel';
import { CHANNELS, DIGEST } from './channel-list';
import type { DeliveryDatabase } from './collections';
import { UNREPORTED } from './digest';
import { countLateReplies } from './replies/unsent-replies';

/** A worker looks for work every few seconds. */
const UNTAKEN_MS = 5 * MINUTE;
/** Longer than any relay is given to answer. */
const ONE_SEND_MS = 12 * MINUTE;
const UNREPORTED_MS = 2 * HOUR;

const OPEN = { status: { $in: OPEN_STATUSES } };

/** Enquiries that await an answer and whose mail has reached none of the staff. */
async function countLateMail({ outbox }: DeliveryDatabase): Promise<number> {
  const longAgo = { $lt: fromNow(-LATE_MAIL_MINUTES * MINUTE) };
  const late: Filter<StoredEnquiry> = {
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
    outbox.countDocuments({ ...late, [field]: value }, { hint: { [field]: 1 }, limit: COUNT_CAP });
  const pending = await count('deliveries.staff.dueAt', { $exists: true });
  return pending + (await count('deliveries.staff.state', 'failed'));
}

/** Read from the queue itself, so it also shows a worker in another process, or none running. */
async function isStuck(
  { outbox }: DeliveryDatabase,
  { name, waitsFor }: Channel,
): Promise<boolean> {
  if (waitsFor && (await outbox.findOne(waitsFor()))) return false;
  const path = `deliveries.${name}`;
  const neglected = await outbox.findOne(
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

const stuckWorker = ({ name, label }: Destination): Alarm => ({
  kind: 'stuck_worker',
  channel: name,
  label,
});

/** It shows before any mail is held up, since tokens are renewed even when nothing is sent. */
export async function mailLoginAlarms({ mail }: Config): Promise<Alarm[] | undefined> {
  const fault = await mail?.tokens?.fault();
  if (!fault) return [];
  if (fault === TOKEN_FAULTS.unreachable) return undefined;
  return [{ kind: fault === TOKEN_FAULTS.expired ? 'expired_mail_secret' : 'refused_mail_client' }];
}

export async function deliveryAlarms(config: Config, database: DeliveryDatabase): Promise<Alarm[]> {
  await database.ready();
  const alarms: Alarm[] = [];
  const count = await countLateMail(database);
  if (count > 0) alarms.push({ kind: 'late_mail', count });
  const lateReplies = await countLateReplies(database);
  if (lateReplies > 0) alarms.push({ kind: 'late_reply', count: lateReplies });
  for (const channel of CHANNELS) {
    if (await isStuck(database, channel)) alarms.push(stuckWorker(channel));
  }
  const longHeld = { ...UNREPORTED, createdAt: { $lt: fromNow(-UNREPORTED_MS) } };
  if (config.mail && (await database.outbox.findOne(longHeld))) {
    alarms.push(stuckWorker(DIGEST));
  }
  return alarms;
}
