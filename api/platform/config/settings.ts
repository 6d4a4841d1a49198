import * as z from 'zod/mini';
import { OperatorError } from '../operator-error';
import * as types from './setting-types';

const schema = z.partial(
  z.object({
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
    MONGOD_BIN: types.line,
    WIDGETS_URL: types.folderUrl,
    TRUST_PROXY: types.wholeNumber(0, 10),
    CONTACT_RATE_LIMIT: types.wholeNumber(0, 1_000_000_000),
    CONFIRMATION_HOURLY_LIMIT: types.wholeNumber(0, 10_000),
    RETENTION_HANDLED_DAYS: types.wholeNumber(1, 730),
    LOG_LEVEL: types.matching('info, warn, error or silent', /^(info|warn|error|silent)$/),
    SMTP_URL: types.smtpUrl,
    MAIL_FROM: types.mailbox,
    MAIL_TO: types.mailboxes,
    WEBHOOK_URL: types.httpUrl,
    WEBHOOK_SECRET: types.webhookSecret,
    WEBHOOK_FORMAT: types.matching('standard or chat', /^(standard|chat)$/),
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
  }),
);

export type Settings = z.output<typeof schema>;
export type Environment = Record<string, string | undefined>;

export const SETTING_NAMES = Object.keys(schema.shape);

/** A variable that is empty counts as unset. */
export function parseSettings(environment: Environment): Settings {
  const given = SETTING_NAMES.map((name) => [name, environment[name]?.trim()] as const);
  const result = schema.safeParse(Object.fromEntries(given.filter(([, value]) => value)));
  if (result.success) return result.data;
  const faults = result.error.issues.map(
    ({ path, message }) => `${path.join()}: expected ${message}`,
  );
  throw new OperatorError(`Bad setting ${faults.join('; ')}`);
}
