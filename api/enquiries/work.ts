import { OPEN_STATUSES } from '#contract/panel-messages';
import { handledDaysInForce } from './handled-days';
import type { EnquiryParts } from './parts';
import { messageExpiry } from './retention';

/**
 * Follows each edit by staff. The retention of a closed enquiry or of spam starts again, and the
 * last change of status can no longer be undone, which would bring back an older date.
 */
export async function recordWork(parts: EnquiryParts, id: string): Promise<void> {
  const { messages } = parts.database;
  for (;;) {
    const message = await messages.findOne({ _id: id });
    if (!message) return;
    const since = new Date();
    const expiresAt = messageExpiry({ ...message, since }, await handledDaysInForce(parts));
    const isOpen = OPEN_STATUSES.includes(message.status);
    const { matchedCount } = await messages.updateOne(
      { _id: id, status: message.status },
      { $unset: { undo: true }, ...(!isOpen && { $max: { workedAt: since, expiresAt } }) },
    );
    if (matchedCount > 0) return;
  }
}
