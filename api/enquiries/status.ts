import type { Config } from '../platform/config/config';
import type { Database } from '../platform/db/database';
import { waitForDisk } from '../platform/db/durability';
import type { MessageDocument, MessageStatus } from './message-document';
import { CHANNELS, intakeChannels, pendingDelivery, type Channel } from '../delivery/state';
import { messageExpiry } from './retention';
import { markedKeys, spamKeys } from './spam/spam-keys';

interface Parts {
  config: Pick<Config, 'mail' | 'webhook' | 'retentionHandledDays'>;
  database: Database;
}

// These build stages of an update pipeline, which reads and changes a delivery in one step,
// so a worker that finishes it at the same moment is not overwritten.

function skipIfPending(channel: Channel): [string, object] {
  const path = `deliveries.${channel}`;
  const skipped = {
    state: 'skipped',
    skipReason: 'spam',
    attempts: `$${path}.attempts`,
    queuedAt: `$${path}.queuedAt`,
    // A send in flight cannot be recalled, and may still record that it arrived.
    leaseId: `$${path}.leaseId`,
  };
  return [path, { $cond: [{ $eq: [`$${path}.state`, 'pending'] }, skipped, `$${path}`] }];
}

function queueIfHeldBack(channel: Channel, now: Date): [string, object] {
  const path = `deliveries.${channel}`;
  const heldBack = { $or: [{ $not: `$${path}` }, { $eq: [`$${path}.skipReason`, 'spam'] }] };
  return [path, { $cond: [heldBack, pendingDelivery(now), `$${path}`] }];
}

function changesFor(message: MessageDocument, status: MessageStatus, config: Parts['config']) {
  const now = new Date();
  const { createdAt, quarantine, deliveries } = message;
  const changes: [string, unknown][] = [
    ['status', status],
    ['doneAt', status === 'done' ? now : '$$REMOVE'],
    ['spamKeys', status === 'spam' ? markedKeys(message) : [spamKeys(message, createdAt).copy]],
    ['expiresAt', messageExpiry({ createdAt, status, since: now }, config.retentionHandledDays)],
  ];
  if (status === 'spam') changes.push(...CHANNELS.map(skipIfPending));
  if (message.status !== 'spam') return Object.fromEntries(changes);
  if (quarantine && !quarantine.releasedAt) changes.push(['quarantine.releasedAt', now]);
  // Closing it promises nobody an answer.
  if (status !== 'done') {
    const channels = intakeChannels(config).concat(deliveries.reminder ? ['reminder'] : []);
    changes.push(...channels.map((channel) => queueIfHeldBack(channel, now)));
  }
  return Object.fromEntries(changes);
}

/** Releasing a message overrules the marks that held it, or its sender's next would be held too. */
async function liftMarks({ messages }: Database, message: MessageDocument): Promise<void> {
  const marks = { $in: markedKeys(message) };
  await messages.updateMany({ spamKeys: marks }, { $pull: { spamKeys: marks } });
}

/**
 * Sets the status and the matching expiry. Marking as spam stops pending deliveries; moving from
 * spam to an open status queues those held back. With `from`, it changes only a message that still has that status.
 * Resolves to the message as it now is, changed or not, or to null if there is none.
 */
export async function setStatus(
  { config, database }: Parts,
  id: string,
  status: MessageStatus,
  from?: MessageStatus,
): Promise<MessageDocument | null> {
  for (;;) {
    const message = await database.messages.findOne({ _id: id });
    if (!message || message.status === status || (from && message.status !== from)) {
      await waitForDisk(database);
      return message;
    }
    const changed = await database.messages.findOneAndUpdate(
      { _id: id, status: message.status },
      [{ $set: changesFor(message, status, config) }],
      { returnDocument: 'after' },
    );
    if (!changed) continue;
    const released =
      message.status === 'spam' &&
      message.quarantine &&
      !message.quarantine.releasedAt &&
      status !== 'done';
    if (released) await liftMarks(database, message);
    return changed;
  }
}
