import type { Brand } from '../brand';
import { createAccessTokens, type AccessTokens } from '../mail/access-tokens';
import { OperatorError } from '../operator-error';
import type { Mailbox } from './setting-types';
import { required, type Settings } from './settings';

const MICROSOFT_SCOPE = 'https://outlook.office365.com/.default';

export interface MailConfig {
  smtpUrl: string;
  /** With these, the user in `smtpUrl` logs in by XOAUTH2. */
  tokens?: AccessTokens;
  from: Mailbox;
  to: Mailbox[];
  /** For the letterhead. */
  brand: Brand;
}

function readTokens(settings: Settings): AccessTokens | undefined {
  const names = [
    'SMTP_OAUTH_TOKEN_URL',
    'SMTP_OAUTH_CLIENT_ID',
    'SMTP_OAUTH_CLIENT_SECRET',
  ] as const;
  const given = names.find((name) => settings[name]);
  if (!given) return undefined;
  const read = (name: (typeof names)[number] | 'SMTP_URL') => required(settings[name], name, given);
  if (!new URL(read('SMTP_URL')).username) {
    throw new OperatorError(
      `Bad setting SMTP_URL: expected the mailbox as its user, like smtp://name%40example.com@host:587, since ${given} is set`,
    );
  }
  return createAccessTokens({
    tokenUrl: read('SMTP_OAUTH_TOKEN_URL'),
    clientId: read('SMTP_OAUTH_CLIENT_ID'),
    clientSecret: read('SMTP_OAUTH_CLIENT_SECRET'),
    scope: settings.SMTP_OAUTH_SCOPE ?? MICROSOFT_SCOPE,
  });
}

export function readMailConfig(settings: Settings, brand: Brand): MailConfig | undefined {
  const tokens = readTokens(settings);
  if (!settings.SMTP_URL) return undefined;
  return {
    smtpUrl: settings.SMTP_URL,
    tokens,
    from: required(settings.MAIL_FROM, 'MAIL_FROM', 'SMTP_URL'),
    to: required(settings.MAIL_TO, 'MAIL_TO', 'SMTP_URL'),
    brand,
  };
}
