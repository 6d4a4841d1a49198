import type { Delivery, DeliveryRules } from '../contract/stored-enquiry';
import type { Config } from '../platform/config/config';
import type { Channel } from './channel';
import { CHANNEL_NAMES, CHANNELS, intakeChannels } from './channel-list';
import { pendingDelivery } from './outcome';

// These build stages of an update pipeline, which reads and changes a delivery in one step,
// so a worker that finishes it at the same moment is not overwritten.

function skipIfPending({ name }: Channel): [string, object] {
  const path = `deliveries.${name}`;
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

const SKIPPED_REPLY = {
  delivery: {
    $mergeObjects: [
      { $unsetField: { field: 'dueAt', input: '$$this.delivery' } },
      { state: 'skipped', skipReason: 'spam' },
    ],
  },
};

function skipPendingReplies(): object {
  const isPending = { $eq: ['$$this.delivery.state', 'pending'] };
  const each = { $mergeObjects: ['$$this', { $cond: [isPending, SKIPPED_REPLY, {}] }] };
  return { $ifNull: [{ $map: { input: '$replies', in: each } }, '$$REMOVE'] };
}

function queueIfHeldBack({ name }: Channel, now: Date): [string, object] {
  const path = `deliveries.${name}`;
  const heldBack = { $or: [{ $not: `$${path}` }, { $eq: [`$${path}.skipReason`, 'spam'] }] };
  return [path, { $cond: [heldBack, pendingDelivery(now), `$${path}`] }];
}

export function createDeliveryRules(config: Config): DeliveryRules {
  const atIntake = intakeChannels(config);
  return {
    channels: CHANNEL_NAMES,
    notices: CHANNELS.filter(({ copyPlace }) => copyPlace === null).map(({ name }) => name),
    atIntake(now, suspect) {
      const skipped: Delivery = {
        state: 'skipped',
        skipReason: 'suspect',
        attempts: 0,
        queuedAt: now,
      };
      return Object.fromEntries(
        atIntake.map(({ name, writesToSender }) => [
          name,
          suspect && writesToSender ? skipped : pendingDelivery(now),
        ]),
      );
    },
    queueMail: (now) => config.mail && pendingDelivery(now),
    whenMarkedSpam: () => ({
      ...Object.fromEntries(CHANNELS.map(skipIfPending)),
      replies: skipPendingReplies(),
    }),
    whenReleased(deliveries, now) {
      const queuedSince = CHANNELS.filter(
        ({ name, queuedLater }) => queuedLater && deliveries[name],
      );
      return Object.fromEntries(
        [...atIntake, ...queuedSince].map((channel) => queueIfHeldBack(channel, now)),
      );
    },
  };
}
