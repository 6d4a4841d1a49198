import type { Delivery, DeliveryRules } from '#contract/stored-enquiry';
import type { MessageDocument } from './collections';

export const TRACE_FIELDS = { deliveries: 1, quarantine: 1, answeredAt: 1, 'replies.delivery': 1 };

/** What a message shows of where it has been sent. */
export interface Traces extends Pick<MessageDocument, 'deliveries' | 'quarantine' | 'answeredAt'> {
  replies?: { delivery: Delivery }[];
}

/** The receiver said no, or was never reached. After any other error it may have the text. */
const NOTHING_ARRIVED =
  /^(E\w+ [45]\d\d|HTTP [34]\d\d|ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EDNS|EAUTH\w*|EENVELOPE|ETLS)$/;

/** In doubt it says yes: a needless search costs less than a copy that was denied. */
function mayHaveArrived(delivery: Delivery): boolean {
  const { state, attempts, leaseId, deferred, lastError = '', skipReason } = delivery;
  if (state === 'sent' || leaseId || deferred) return true;
  // Only the last error is stored, so nothing is known of the attempts before it.
  if (attempts !== 1) return attempts > 1;
  // A skip as spam may follow an attempt. Any other skip was itself the attempt, and sent nothing.
  if (state === 'skipped') return skipReason === 'spam';
  return !NOTHING_ARRIVED.test(lastError);
}

/** Who has, or may have, a copy of this message: channels by name, the `digest` and a `reply`. */
export function destinationsOf(message: Traces, { channels, notices }: DeliveryRules): string[] {
  const { deliveries, quarantine, answeredAt, replies = [] } = message;
  const reached = [...new Set([...channels, ...Object.keys(deliveries)])].filter((channel) => {
    const delivery = deliveries[channel];
    return delivery && !notices.includes(channel) && mayHaveArrived(delivery);
  });
  // An answer that was only marked as sent is in someone's mail program.
  const answered = answeredAt || replies.some(({ delivery }) => mayHaveArrived(delivery));
  return [
    ...(quarantine?.digestedAt ? ['digest'] : []),
    ...reached,
    ...(answered ? ['reply'] : []),
  ];
}

/** A send in flight is left out, since an erasure cannot stop it. */
export function countWaiting({ deliveries, replies = [] }: Traces): number {
  return [...Object.values(deliveries), ...replies.map(({ delivery }) => delivery)].filter(
    (delivery) => delivery?.state === 'pending' && !delivery.leaseId,
  ).length;
}
