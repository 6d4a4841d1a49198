import type { Config } from '../platform/config/config';
import type { Channel, CopyHolder } from './channel';
import * as channels from './channels/index';

export const CHANNELS: Channel[] = Object.values(channels).sort(
  (one, other) => one.position - other.position,
);

export const CHANNEL_NAMES = CHANNELS.map(({ name }) => name);

/** The quarantine digest is no channel, but it too names senders. */
export const DIGEST: CopyHolder = {
  name: 'digest',
  label: 'Zestawienie kwarantanny',
  copyPlace: 'quarantine digest, in the MAIL_TO mailbox',
};

/** `name` is a channel's, or else the digest's. */
export function copyHolder(name: string): CopyHolder {
  return CHANNELS.find((channel) => channel.name === name) ?? DIGEST;
}

/** The channels that get each new message under these settings. */
export function intakeChannels(config: Config): Channel[] {
  return CHANNELS.filter((channel) => !channel.queuedLater && channel.setUp(config));
}
