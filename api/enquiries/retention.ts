import type { Status } from '#contract/panel-messages';
import { MESSAGE_MAX_MONTHS, SPAM_DAYS } from '#contract/retention';
import type { StoredEnquiry } from '#contract/stored-enquiry';
import { addMonths, DAY } from '#platform/time';

/** Outlasts the three days for which a mail is retried. */
const QUEUED_REPLY_DAYS = 4;

interface Period extends Pick<StoredEnquiry, 'createdAt' | 'replies'> {
  status: Status;
  /** When the message was given that status, or was last worked on. */
  since: Date;
}

export function messageExpiry(
  { createdAt, replies = [], status, since }: Period,
  handledDays: number,
): Date {
  const latest = addMonths(createdAt, MESSAGE_MAX_MONTHS);
  if (status !== 'done' && status !== 'spam') return latest;
  const hasQueuedReply = replies.some(({ delivery }) => delivery.state === 'pending');
  const days =
    status === 'spam' ? SPAM_DAYS : Math.max(handledDays, hasQueuedReply ? QUEUED_REPLY_DAYS : 0);
  return new Date(Math.min(latest.getTime(), since.getTime() + days * DAY));
}
