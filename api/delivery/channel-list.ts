import type { Config } from '#platform/config/config';
import type { Channel, Destination } from './channel';
import { confirmationChannel } from './channels/confirmation';
import { expiryChannel, failedReplyChannel, handoverChannel } from './channels/notices';
import { reminderChannel, staffChannel } from './channels/staff';
import { webhookChannel } from './channels/webhook';

/** In the order in which the panel and the exports list them. */
export const CHANNELS: Channel[] = [
  staffChannel,
  confirmationChannel,
  webhookChannel,
  reminderChannel,
  handoverChannel,
  failedReplyChannel,
  expiryChannel,
];

export const CHANNEL_NAMES = CHANNELS.map(({ name }) => name);

/** The quarantine digest is no channel, but it too names senders. */
export const DIGEST: Destination = {
  name: 'digest',
  label: 'Zestawienie kwarantanny',
  copyPlace: 'quarantine digest, in the MAIL_TO mailbox',
};

/** Nor is a reply, which quotes the enquiry. */
const REPLY: Destination = {
  name: 'reply',
  label: 'Kopia odpowiedzi w skrzynce jej autora',
  copyPlace: "reply, in the consultant's mailbox",
};

/** A stored message may name a channel that has since been removed. */
export function destinationOf(name: string): Destination {
  const known = [...CHANNELS, DIGEST, REPLY].find((place) => place.name === name);
  return known ?? { name, label: name, copyPlace: name };
}

export function copyLabel(name: string): string {
  return destinationOf(name).label;
}

/** The channels that get each new message under these settings. */
export function intakeChannels(config: Config): Channel[] {
  return CHANNELS.filter((channel) => !channel.queuedLater && channel.setUp(config));
}
