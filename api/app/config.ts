import { resolve } from 'node:path';
import { CHANNELS } from '../delivery/channel-list';
import { readPlatformConfig, type Config } from '#platform/config/config';
import { readEnvFile } from '#platform/config/env-file';
import {
  parseSettings,
  PLATFORM_SETTINGS,
  type Environment,
  type SettingTypes,
} from '#platform/config/settings';

const SETTING_TYPES = CHANNELS.reduce<SettingTypes>(
  (all, { settings }) => ({ ...all, ...settings }),
  PLATFORM_SETTINGS,
);

export const SETTING_NAMES = Object.keys(SETTING_TYPES);

/** Checks the settings of the platform and of every channel, so that a bad one stops the start. */
export function parseConfig(environment: Environment): Config {
  parseSettings(SETTING_TYPES, environment);
  const config = readPlatformConfig(environment);
  for (const channel of CHANNELS) channel.setUp(config);
  return config;
}

/** The environment, over `.env` in the working folder. */
export function loadConfig(): Config {
  const { values, warnings } = readEnvFile(resolve('.env'), SETTING_NAMES);
  for (const warning of warnings) console.error(`Warning: ${warning}`);
  return parseConfig({ ...values, ...process.env });
}
