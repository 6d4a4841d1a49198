import * as z from 'zod/mini';
import { OperatorError } from '../operator-error';
import * as types from './setting-types';

export const PLATFORM_SETTINGS = {
  HOST: types.matching(
    'a host name or an IP address, with no port',
    /^([\w.-]+|[\da-f.]*:[\da-f.]*:[\da-f:.]*)$/i,
  ),
  PORT: types.wholeNumber(1, 65_535),
  PUBLIC_URL: types.siteOrigin,
  MONGODB_URI: types.matching(
    'an address like mongodb://host:27017/reduta or mongodb+srv://…',
    /^mongodb(\+srv)?:\/\/\S+$/,
  ),
  DATA_DIR: types.line,
  BACKUP_DIR: types.matching('a folder, or off', /^(?!(0|1|no|none|false|true|on)$)[^\p{Cc}]+$/iu),
  BACKUP_PUBLIC_KEY: types.agePublicKey,
  MONGOD_BIN: types.line,
  WIDGETS_URL: types.folderUrl,
  SITE_LANGUAGES: types.siteLanguages,
  TRUST_PROXY: types.wholeNumber(0, 10),
  CONTACT_RATE_LIMIT: types.wholeNumber(0, 1_000_000_000),
  CONFIRMATION_HOURLY_LIMIT: types.wholeNumber(0, 10_000),
  RETENTION_HANDLED_DAYS: types.wholeNumber(1, 730),
  STAFF_REQUIRE_2FA: types.matching('1 or 0', /^[01]$/),
  CHROMIUM_BIN: types.line,
  SCAN_ALLOW_PRIVATE: types.matching('1 or 0', /^[01]$/),
  LOG_LEVEL: types.matching('info, warn, error or silent', /^(info|warn|error|silent)$/),
  SMTP_URL: types.smtpUrl,
  SMTP_OAUTH_TOKEN_URL: types.httpsUrl,
  SMTP_OAUTH_CLIENT_ID: types.line,
  SMTP_OAUTH_CLIENT_SECRET: types.line,
  SMTP_OAUTH_SCOPE: types.line,
  MAIL_FROM: types.mailbox,
  MAIL_TO: types.mailboxes,
  ALARM_WEBHOOK_URL: types.httpUrl,
  ALARM_WEBHOOK_FORMAT: types.oneOf(['chat', 'teams']),
  COMPANY_NAME: types.line,
  COMPANY_PHONE: types.matching(
    'a phone number, like +48 22 000 00 00',
    /^[+(]*(\d[ ().\u00a0-]*){6,}$/,
  ),
  COMPANY_EMAIL: types.emailAddress,
  COMPANY_STREET: types.line,
  COMPANY_POSTAL_CODE: types.matching('a postal code, like 00-001', /^\d\d-\d{3}$/),
  COMPANY_LINKEDIN: types.httpUrl,
  COMPANY_NIP: types.matching('ten digits', /^(PL ?)?(\d[ -]?){9}\d$/),
  COMPANY_KRS: types.matching('ten digits', /^\d{10}$/),
  COMPANY_COURT: types.line,
  COMPANY_CAPITAL: types.line,
  BRAND_LOGO: types.line,
  BRAND_ACCENT: types.hexColour,
};

export type SettingTypes = Record<string, types.Setting<unknown>>;
export type Settings<Types extends SettingTypes = typeof PLATFORM_SETTINGS> = {
  [Name in keyof Types]?: z.output<Types[Name]>;
};
export type Environment = Record<string, string | undefined>;

/** Throws with the name of every bad setting. A variable that is empty counts as unset. */
export function parseSettings<Types extends SettingTypes>(
  settingTypes: Types,
  environment: Environment,
): Settings<Types> {
  const given = Object.keys(settingTypes).map((name) => [name, environment[name]?.trim()] as const);
  const schema = z.partial(z.object<SettingTypes>(settingTypes));
  const result = schema.safeParse(Object.fromEntries(given.filter(([, value]) => value)));
  if (result.success) return result.data as Settings<Types>;
  const faults = result.error.issues.map(
    ({ path, message }) => `${path.join()}: expected ${message}`,
  );
  throw new OperatorError(`Bad setting ${faults.join('; ')}`);
}

/** For a setting that is optional until another one is given. */
export function required<Value>(value: Value | undefined, name: string, neededBy: string): Value {
  if (value) return value;
  throw new OperatorError(`Bad setting ${name}: expected a value, since ${neededBy} is set`);
}
