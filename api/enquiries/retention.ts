import type { Status } from '../contract/panel-messages';
import { MESSAGE_MAX_MONTHS, SPAM_DAYS } from '../contract/retention';
import { addMonths, DAY } from '../platform/time';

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
