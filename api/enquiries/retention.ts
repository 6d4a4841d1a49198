import type { Status } from '../contract/panel-messages';
import { MESSAGE_MAX_MONTHS, SPAM_DAYS } from '../contract/retention';
import type { PlatformCollections } from '../platform/db/collections';
import { addMonths, DAY } from '../platform/time';
import type { EnquiryCollections } from './collections';

/** When a message that was given `status` at `since` is to be deleted. */
export function messageExpiry(
  { createdAt, status, since }: { createdAt: Date; status: Status; since: Date },
  handledDays: number,
): Date {
  const latest = addMonths(createdAt, MESSAGE_MAX_MONTHS);
  if (status !== 'done' && status !== 'spam') return latest;
  const days = status === 'done' ? handledDays : SPAM_DAYS;
  return new Date(Math.min(latest.getTime(), since.getTime() + days * DAY));
}

/** The legal pages quote today's RETENTION_HANDLED_DAYS, so messages done earlier follow it too. */
export async function applyHandledDays(
  { meta, messages }: PlatformCollections & EnquiryCollections,
  handledDays: number,
): Promise<void> {
  if (await meta.findOne({ _id: 'retention', handledDays })) return;
  const latest = {
    $dateAdd: { startDate: '$createdAt', unit: 'month', amount: MESSAGE_MAX_MONTHS },
  };
  await messages.updateMany({ status: 'done', doneAt: { $exists: true } }, [
    { $set: { expiresAt: { $min: [latest, { $add: ['$doneAt', handledDays * DAY] }] } } },
  ]);
  await meta.updateOne({ _id: 'retention' }, { $set: { handledDays } }, { upsert: true });
}
