import type { Delivery, DeliveryRules, PipelineChanges } from '#contract/stored-enquiry';
import { LEASE_MS } from '#platform/db/lease';
import type { Config } from '#platform/config/config';
import type { Channel } from './channel';
import { CHANNEL_NAMES, CHANNELS, intakeChannels } from './channel-list';
import { pendingDelivery } from './outcome';

// These build stages of an update pipeline, which reads and changes a delivery in one step,
// so a worker that finishes it at the same moment is not overwritten.

/** Gives the expression for a delivery's new value, from the expression for its present one. */
type Rewrite = (delivery: string) => object;

function rewriteAll(rewrite: Rewrite): PipelineChanges {
  const reply = { $mergeObjects: ['$$this', { delivery: rewrite('$$this.delivery') }] };
  return {
    ...Object.fromEntries(
      CHANNEL_NAMES.map((name) => [`deliveries.${name}`, rewrite(`$deliveries.${name}`)]),
    ),
    replies: { $ifNull: [{ $map: { input: '$replies', in: reply } }, '$$REMOVE'] },
  };
}

const without = (field: keyof Delivery, input: unknown): object => ({
  $unsetField: { field, input },
});

/** A send in flight cannot be recalled. It keeps its lease, and may still record that it arrived. */
function pause(delivery: string, now: Date): object {
  const skipped = { state: 'skipped', skipReason: 'spam', pausedAt: now };
  const paused = { $mergeObjects: [without('dueAt', delivery), skipped] };
  return { $cond: [{ $eq: [`${delivery}.state`, 'pending'] }, paused, delivery] };
}

function resumeIf(condition: unknown, delivery: string, now: Date): object {
  // One that is still in flight must not be taken by a second worker.
  const dueAt = { $cond: [`${delivery}.leaseId`, new Date(now.getTime() + LEASE_MS), now] };
  const rest = without('pausedAt', without('skipReason', delivery));
  const resumed = { $mergeObjects: [rest, { state: 'pending', queuedAt: now, dueAt }] };
  return { $cond: [condition, resumed, delivery] };
}

/** A quarantined message has no deliveries yet. */
function queueIfHeldBack({ name }: Channel, now: Date): [string, object] {
  const delivery = `$deliveries.${name}`;
  const resumed = resumeIf({ $eq: [`${delivery}.skipReason`, 'spam'] }, delivery, now);
  return [`deliveries.${name}`, { $ifNull: [resumed, pendingDelivery(now)] }];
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
    whenMarkedSpam: (now) => rewriteAll((delivery) => pause(delivery, now)),
    whenMarkUndone: (markedAt, now) =>
      rewriteAll((delivery) =>
        resumeIf({ $eq: [`${delivery}.pausedAt`, markedAt] }, delivery, now),
      ),
    whenReleased: (now) => ({
      ...rewriteAll((delivery) => resumeIf(`${delivery}.pausedAt`, delivery, now)),
      ...Object.fromEntries(atIntake.map((channel) => queueIfHeldBack(channel, now))),
    }),
  };
}
