import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import type { Company } from '../contract/company';
import { errorCode, OperatorError } from '../support/operator-error';
import { readCompany, sampleSettings } from './company';
import type { Mailbox } from './setting-types';
import { parseSettings, type Environment, type Settings } from './settings';

export interface MailConfig {
  smtpUrl: string;
  from: Mailbox;
  to: Mailbox[];
}

export interface WebhookConfig {
  url: string;
  secret: string;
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
    retentionHandledDays: settings.RETENTION_HANDLED_DAYS ?? 180,
    logLevel: settings.LOG_LEVEL ?? 'info',
    mail: settings.SMTP_URL
      ? {
          smtpUrl: settings.SMTP_URL,
          from: required(settings, 'MAIL_FROM', 'SMTP_URL'),
          to: required(settings, 'MAIL_TO', 'SMTP_URL'),
        }
      : undefined,
    webhook: settings.WEBHOOK_URL
      ? { url: settings.WEBHOOK_URL, secret: required(settings, 'WEBHOOK_SECRET', 'WEBHOOK_URL') }
      : undefined,
    company: readCompany(settings),
    sampleSettings: sampleSettings(settings),
  };
}

function readEnvFile(): Environment {
  try {
    return parseEnv(readFileSync('.env', 'utf8').replace(/^\ufeff/, ''));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return {};
    throw new OperatorError(`Cannot read ${resolve('.env')} (${errorCode(error)})`);
  }
}

/** The environment, over `.env` in the working folder. */
export function loadConfig(): Config {
  return parseConfig({ ...readEnvFile(), ...process.env });
}
