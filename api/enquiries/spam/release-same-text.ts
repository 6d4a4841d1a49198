import { MESSAGE_MAX_MONTHS } from '#contract/retention';
import type { SpamSignal } from '#contract/spam';
import type { Delivery } from '#contract/stored-enquiry';
import { NEWEST_FIRST } from '#platform/db/paging';
import { addMonths } from '#platform/time';
import type { EnquiryDatabase, MessageDocument } from '../collections';
import { recordStep } from '../history';
import { spamKeys } from './spam-keys';
import { LIMITS } from './spam-verdict';

const ABOUT_TEXT: SpamSignal[] = ['repeated_text', 'marked_text'];
const ABOUT_SENDER: SpamSignal[] = ['trap', 'link_in_name', 'marked_sender'];

const HELD_FOR_TEXT = {
  status: 'spam',
  // One that staff have marked themselves has keys, and stays.
  spamKeys: { $exists: false },
  'quarantine.releasedAt': null,
  'quarantine.reasons': { $in: ABOUT_TEXT, $nin: ABOUT_SENDER },
} as const;

type Held = Pick<MessageDocument, '_id' | 'email' | 'message' | 'createdAt'>;

/** One message of each other sender, since a sender's own repeats tell staff nothing new. */
async function findHeldLike({ messages }: EnquiryDatabase, released: Held): Promise<Held[]> {
  const wanted = spamKeys(released, released.createdAt);
  const bySender = new Map<string, Held>();
  const projection = { email: 1, message: 1, createdAt: 1 };
  const held = messages.find<Held>(HELD_FOR_TEXT, { projection, sort: NEWEST_FIRST });
  for await (const message of held) {
    const { text, sender } = spamKeys(message, message.createdAt);
    if (text === wanted.text && sender !== wanted.sender) bySender.set(sender, message);
    if (bySender.size === LIMITS.cleared.copies) break;
  }
  return [...bySender.values()];
}

/** Passes on those held only for the text of a released message, by the channels that it took. */
export async function releaseSameText(database: EnquiryDatabase, id: string): Promise<void> {
  const released = await database.messages.findOne({ _id: id });
  if (!released) return;
  const now = new Date();
  const pending: Delivery = { state: 'pending', attempts: 0, queuedAt: now, dueAt: now };
  const channels = Object.keys(released.deliveries).map((name) => [name, pending] as const);

  const writes = (await findHeldLike(database, released)).map((held) => {
    const { copy } = spamKeys(held, held.createdAt);
    const changes = {
      status: 'new',
      changedAt: '$$NOW',
      expiresAt: addMonths(held.createdAt, MESSAGE_MAX_MONTHS),
      'quarantine.releasedAt': now,
      spamKeys: [copy],
      deliveries: { $literal: Object.fromEntries(channels) },
      ...recordStep({ kind: 'status', status: 'new' }, null),
    };
    return {
      updateOne: { filter: { _id: held._id, ...HELD_FOR_TEXT }, update: [{ $set: changes }] },
    };
  });
  if (writes.length > 0) await database.messages.bulkWrite(writes);
}
