import type { Filter } from 'mongodb';
import type { MessageDocument } from '../enquiries/message-document';
import { fromNow, HOUR } from '../platform/time';

/** One mail that the relay keeps refusing must not stop confirmations for three days. */
const RIGHT_OF_WAY_MS = HOUR;

/** Messages whose staff mail has reached nobody yet. Confirmations wait while there is one. */
export function staffMailWaiting(): Filter<MessageDocument> {
  return {
    'deliveries.staff.dueAt': { $exists: true },
    'deliveries.staff.deferred': { $exists: false },
    $or: [
      { 'deliveries.staff.queuedAt': { $gt: fromNow(-RIGHT_OF_WAY_MS) } },
      { 'deliveries.staff.dueAt': { $lte: new Date() } },
    ],
  };
}
