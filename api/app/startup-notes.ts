import { intakeChannels } from '../delivery/channel-list';
import type { Config } from '#platform/config/config';

/** What a person should know about this set-up before it goes live. */
export function missingSettings(config: Config): string[] {
  const { mail, sampleSettings, publicUrl } = config;
  const notes: string[] = [];
  if (!mail) {
    const effect =
      intakeChannels(config).length > 0
        ? 'no mail is sent'
        : 'messages are stored, but nobody is notified';
    notes.push(`Mail: ${effect}. Set SMTP_URL, MAIL_FROM and MAIL_TO.`);
  }
  if (sampleSettings.length > 0) {
    notes.push(`Company details: the site shows samples. Set ${sampleSettings.join(', ')}.`);
  }
  if (!publicUrl.startsWith('https:')) {
    notes.push(
      `Public address: links and mail point to ${publicUrl}. Set PUBLIC_URL to https://….`,
    );
  }
  return notes;
}

export function startupText(config: Config, databaseUp: boolean, notes: string[]): string {
  const { host, port, publicUrl, mongodbUri, dataDir } = config;
  const place = mongodbUri ? 'MONGODB_URI' : `local mongod, data in ${dataDir}`;
  const state = databaseUp ? '' : ' is unreachable; pages are served while it is tried again';
  return [
    '',
    `Reduta is running at ${publicUrl}`,
    `  Listening on ${host.includes(':') ? `[${host}]` : host}:${port}`,
    `  Database: ${place}${state}`,
    ...(notes.length > 0 ? ['', 'Not yet configured (see .env.example):'] : []),
    ...notes.map((note) => `  - ${note}`),
    '',
  ].join('\n');
}
