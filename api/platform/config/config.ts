import { join, resolve } from 'node:path';
import type { Company } from '#contract/company';
import { LANGUAGES, type Language } from '#contract/language';
import type { Brand } from '../brand';
import type { WebhookConfig } from '../webhook';
import { accentShades } from './accent-shades';
import { readCompany, sampleSettings } from './company';
import { readMailConfig, type MailConfig } from './mail';
import { parseSettings, PLATFORM_SETTINGS, type Environment } from './settings';

export interface Config {
  host: string;
  port: number;
  /** An origin, so without a trailing slash. */
  publicUrl: string;
  mongodbUri?: string;
  dataDir: string;
  /** Absent under BACKUP_DIR=off. */
  backupDir?: string;
  /** The age recipient that backups are encrypted for. */
  backupPublicKey?: string;
  mongodBin?: string;
  widgetsUrl: string;
  /** The editions of the site that are switched on. */
  languages: Language[];
  /** The number of proxies in front. Unset: one if the connection comes from loopback, else none. */
  trustProxy?: number;
  contactRateLimit: number;
  confirmationHourlyLimit: number;
  retentionHandledDays: number;
  staffRequire2fa: boolean;
  chromiumBin?: string;
  scanAllowPrivate: boolean;
  logLevel: string;
  mail?: MailConfig;
  alarmWebhook?: WebhookConfig;
  company: Company;
  /** It has no logo until `withLogo` has read the file at `logoPath`. */
  brand: Brand;
  logoPath?: string;
  /** Names of the company settings that still show a sample. */
  sampleSettings: string[];
  /** Every setting as it was typed, for features that declare their own. */
  environment: Environment;
}

export function readPlatformConfig(environment: Environment): Config {
  const settings = parseSettings(PLATFORM_SETTINGS, environment);
  const port = settings.PORT ?? 3000;
  const publicUrl = settings.PUBLIC_URL ?? new URL(`http://localhost:${port}`).origin;
  const dataDir = resolve(settings.DATA_DIR ?? '.data');
  const backupDir = settings.BACKUP_DIR ?? join(dataDir, 'backups');
  const company = readCompany(settings);
  const { BRAND_ACCENT: accent, BRAND_LOGO: logoPath } = settings;
  const brand = { name: company.name, shades: accent ? accentShades(accent) : undefined };
  return {
    host: settings.HOST ?? '127.0.0.1',
    port,
    publicUrl,
    mongodbUri: settings.MONGODB_URI,
    dataDir,
    backupDir: /^off$/i.test(backupDir) ? undefined : resolve(backupDir),
    backupPublicKey: settings.BACKUP_PUBLIC_KEY,
    mongodBin: settings.MONGOD_BIN,
    widgetsUrl: settings.WIDGETS_URL ?? '/widgets/',
    languages: settings.SITE_LANGUAGES ?? [...LANGUAGES],
    trustProxy: settings.TRUST_PROXY,
    contactRateLimit: settings.CONTACT_RATE_LIMIT ?? 20,
    confirmationHourlyLimit: settings.CONFIRMATION_HOURLY_LIMIT ?? 30,
    retentionHandledDays: settings.RETENTION_HANDLED_DAYS ?? 180,
    staffRequire2fa: settings.STAFF_REQUIRE_2FA
      ? settings.STAFF_REQUIRE_2FA === '1'
      : publicUrl.startsWith('https:'),
    chromiumBin: settings.CHROMIUM_BIN,
    scanAllowPrivate: settings.SCAN_ALLOW_PRIVATE === '1',
    logLevel: settings.LOG_LEVEL ?? 'info',
    mail: readMailConfig(settings, brand),
    alarmWebhook: settings.ALARM_WEBHOOK_URL
      ? { url: settings.ALARM_WEBHOOK_URL, format: settings.ALARM_WEBHOOK_FORMAT ?? 'chat' }
      : undefined,
    company,
    brand,
    logoPath: logoPath && resolve(logoPath),
    sampleSettings: sampleSettings(settings),
    environment,
  };
}

/** Where a program on this machine finds the server. */
export function localAddress({ host, port }: Config): string {
  if (host === '0.0.0.0' || host === '::') return `127.0.0.1:${port}`;
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}
