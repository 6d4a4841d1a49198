import { TOKEN_FAULTS } from '#contract/alarms';
import type { SkipReason } from '#contract/panel-messages';
import type { Delivery } from '#contract/stored-enquiry';
import type { SendResult } from '#platform/sending';
import { DAY, MINUTE, SECOND } from '#platform/time';

export type Outcome = SendResult | { result: 'skipped'; reason: SkipReason };

const RETRY_PERIOD_MS = 3 * DAY;
const LONGEST_WAIT_MS = 15 * MINUTE;
/** A new secret needs the firm's mail administrator, who may be away for longer than that period. */
const BLOCKING: unknown[] = [TOKEN_FAULTS.expired, TOKEN_FAULTS.refused];

/** About 2, 4, 8… seconds, spread a little so that a backlog does not return all at once. */
function backoff(attempts: number): number {
  return Math.min(2 ** attempts * SECOND, LONGEST_WAIT_MS) * (0.8 + Math.random() * 0.2);
}

export function pendingDelivery(now: Date): Delivery {
  return { state: 'pending', attempts: 0, queuedAt: now, dueAt: now };
}

export function afterAttempt(
  { attempts, queuedAt, blockedAt, deferred }: Delivery,
  outcome: Outcome,
): Delivery {
  const now = new Date();
  const history = { attempts, queuedAt };
  if (outcome.result === 'skipped') {
    return { state: 'skipped', ...history, skipReason: outcome.reason };
  }
  const lastError = outcome.error;
  if (outcome.result === 'sent') return { state: 'sent', ...history, sentAt: now, lastError };
  const blocked = BLOCKING.includes(lastError) ? now : blockedAt;
  const unsent = {
    ...history,
    blockedAt: blocked,
    lastError,
    deferred: outcome.deferred ?? deferred,
  };
  const isTooOld = now.getTime() - Math.max(+queuedAt, +(blocked ?? 0)) >= RETRY_PERIOD_MS;
  if (outcome.result === 'refused' || isTooOld) {
    return { state: 'failed', ...unsent };
  }
  const askedMs = Math.min(outcome.waitMs ?? 0, RETRY_PERIOD_MS);
  const dueAt = new Date(now.getTime() + Math.max(backoff(attempts), askedMs));
  return { state: 'pending', ...unsent, dueAt };
}
