import type { Config } from '../platform/config/config';
import type { SkipReason } from '../contract/panel-messages';

/** `staff` and `reminder` are mail to MAIL_TO; `confirmation` is mail to the visitor. */
export const CHANNELS = ['staff', 'confirmation', 'webhook', 'reminder'] as const;

export type Channel = (typeof CHANNELS)[number];

export interface Delivery {
  /** `pending` with a `lastError` is being retried; `failed` has been given up. */
  state: 'pending' | 'sent' | 'failed' | 'skipped';
  attempts: number;
  /** Retries end three days after this. */
  queuedAt: Date;
  /** Only while pending: when a worker may take it. Taking it moves this on, which is the lease. */
  dueAt?: Date;
  leaseId?: string;
  leasedAt?: Date;
  sentAt?: Date;
  /** A code such as `EAUTH 535` or `HTTP 500`; never a server's text, which may quote addresses. */
  lastError?: string;
  /** The staff addresses still owed a mail that the others already have. */
  deferred?: string[];
  skipReason?: SkipReason;
}

/** A channel is absent if it was not configured, is not yet due, or the message is quarantined. */
export type Deliveries = Partial<Record<Channel, Delivery>>;

export function pendingDelivery(now: Date): Delivery {
  return { state: 'pending', attempts: 0, queuedAt: now, dueAt: now };
}

/** The channels that get each new message. */
export function intakeChannels({ mail, webhook }: Pick<Config, 'mail' | 'webhook'>): Channel[] {
  return [
    ...(mail ? (['staff', 'confirmation'] as const) : []),
    ...(webhook ? (['webhook'] as const) : []),
  ];
}
