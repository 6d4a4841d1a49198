import { resolve } from 'node:path';
import type { Company } from '../../contract/company';
import { OperatorError } from '../operator-error';
import { readCompany, sampleSettings } from './company';
import { readEnvFile } from './env-file';
import type { Mailbox } from './setting-types';
import { parseSettings, type Environment, type Settings } from './settings';

export interface MailConfig {
  smtpUrl: string;
  from: Mailbox;
  to: Mailbox[];
}

export interface WebhookConfig {
  url: string;
  /** `chat` sends only a line of text, with nothing that a visitor typed. */
  format: 'standard' | 'chat';
  /** Optional for a chat, since chat tools check no signature. */
  secret?: string;
}

export interface Config {
  host: string;
  port: number;
  /** An origin, so without a trailing slash. */
  publicUrl: string;
  mongodbUri?: string;
  dataDir: string;
  mongodBin?: string;
  widgetsUrl: string;
  trustProxy: number;
  contactRateLimit: number;
  confirmationHourlyLimit: number;
  retentionHandledDays: number;
  logLevel: string;
  mail?: MailConfig;
  webhook?: WebhookConfig;
  company: Company;
  /** Names of the company settings that still show a sample. */
  sampleSettings: string[];
}

function required<Name extends keyof Settings>(
  settings: Settings,
  name: Name,
  neededBy: keyof Settings,
): NonNullable<Settings[Name]> {
  const value = settings[name];
  if (value) return value;
  throw new OperatorError(`Bad setting ${name}: expected a value, since ${neededBy} is set`);
}

function readWebhook(settings: Settings): WebhookConfig | undefined {
  const url = settings.WEBHOOK_URL;
  if (!url) return undefined;
  return settings.WEBHOOK_FORMAT === 'chat'
    ? { url, format: 'chat', secret: settings.WEBHOOK_SECRET }
    : { url, format: 'standard', secret: required(settings, 'WEBHOOK_SECRET', 'WEBHOOK_URL') };
}

export function parseConfig(environment: Environment): Config {
  const settings = parseSettings(environment);
  const port = settings.PORT ?? 3000;
  return {
    host: settings.HOST ?? '127.0.0.1',
    port,
    publicUrl: settings.PUBLIC_URL ?? new URL(`http://localhost:${port}`).origin,
    mongodbUri: settings.MONGODB_URI,
    dataDir: resolve(settings.DATA_DIR ?? '.data'),
    mongodBin: settings.MONGOD_BIN,
    widgetsUrl: settings.WIDGETS_URL ?? '/widgets/',
    trustProxy: settings.TRUST_PROXY ?? 0,
    contactRateLimit: settings.CONTACT_RATE_LIMIT ?? 20,
    confirmationHourlyLimit: settings.CONFIRMATION_HOURLY_LIMIT ?? 30,
    retentionHandledDays: settings.RETENTION_HANDLED_DAYS ?? 180,
    logLevel: settings.LOG_LEVEL ?? 'info',
    mail: settings.SMTP_URL
      ? {
          smtpUrl: settings.SMTP_URL,
          from: required(settings, 'MAIL_FROM', 'SMTP_URL'),
          to: required(settings, 'MAIL_TO', 'SMTP_URL'),
        }
      : undefined,
    webhook: readWebhook(settings),
    company: readCompany(settings),
    sampleSettings: sampleSettings(settings),
  };
}

/** The environment, over `.env` in the working folder. */
export function loadConfig(): Config {
  const { values, warnings } = readEnvFile(resolve('.env'));
  for (const warning of warnings) console.error(`Warning: ${warning}`);
  return parseConfig({ ...values, ...process.env });
}
