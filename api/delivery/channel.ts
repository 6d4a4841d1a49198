import type { Filter } from 'mongodb';
import type { StoredEnquiry } from '#contract/stored-enquiry';
import type { Config } from '#platform/config/config';
import type { SettingTypes } from '#platform/config/settings';
import type { Outcome } from './outcome';
import type { DeliveryParts } from './parts';

/** An open line to a channel's receiver. */
export interface Courier {
  send(message: StoredEnquiry): Promise<Outcome>;
  close?(): void;
}

export type OpenCourier = (parts: DeliveryParts) => Courier | Promise<Courier>;

/** A place where a copy of an enquiry ends up, out of reach of an erasure. */
export interface Destination {
  /** Stored with each message, so it never changes. */
  name: string;
  /** What staff read in the panel. */
  label: string;
  /** Where an operator must look after `reduta messages erase`. Null if it gets no personal data. */
  copyPlace: string | null;
}

/** One way of passing an enquiry on. Queueing, retries, alarms and the panel follow from this. */
export interface Channel extends Destination {
  settings?: SettingTypes;
  /** It is not queued when the message arrives. Something else must do that, as `late-mail.ts` does. */
  queuedLater?: boolean;
  /** It is skipped for a suspect message, whose address may be a stranger's. */
  writesToSender?: boolean;
  /** Nothing is sent while any message matches this. */
  waitsFor?: () => Filter<StoredEnquiry>;
  /** Gives nothing if the settings leave the channel off, and throws if they are incomplete. */
  setUp(config: Config): OpenCourier | undefined;
}

export function panelLink(publicUrl: string, messageId: string): string {
  return `${publicUrl}/panel/wiadomosci/${messageId}`;
}
