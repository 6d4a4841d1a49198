import { unescape } from 'node:querystring';
import { log } from '@clack/prompts';
import { parseConfig } from '../../app/config';
import { checkMail } from '../../app/go-live/check-mail';
import type { Environment } from '#platform/config/settings';
import { OperatorError } from '#platform/operator-error';
import { SECOND } from '#platform/time';
import { checkSender } from '../doctor/check-sender';
import { ask, asSetting, askUntilItWorks, askYesNo, choose, show } from './prompts';

const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const GOOGLE_HOST = 'smtp.gmail.com';
const NO_OAUTH = {
  SMTP_OAUTH_TOKEN_URL: '',
  SMTP_OAUTH_CLIENT_ID: '',
  SMTP_OAUTH_CLIENT_SECRET: '',
  SMTP_OAUTH_SCOPE: '',
};

const expecting = (expected: string, isGood: (typed: string) => boolean) => (typed: string) => {
  if (!isGood(typed)) throw new OperatorError(`Expected ${expected}.`);
  return typed;
};
const guid = expecting('an id like 1a2b3c4d-0000-0000-0000-1a2b3c4d5e6f', (id) => GUID.test(id));

function smtpUrl(host: string, port: string, user: string, password = ''): string {
  const login = [user, password].filter(Boolean).map(encodeURIComponent).join(':');
  return `${port === '465' ? 'smtps' : 'smtp'}://${login && `${login}@`}${host}:${port}`;
}

/** The parts of the present address, to offer as answers. */
function presentAccount({ SMTP_URL }: Environment) {
  const url = SMTP_URL ? new URL(SMTP_URL) : undefined;
  const [user, password] = [url?.username, url?.password].map((part) => part && unescape(part));
  return { host: url?.hostname, port: url?.port, user, password };
}

/** A password is offered again only to the server and the user that it belongs to. */
function savedPassword(settings: Environment, host: string, user: string): string | undefined {
  const present = presentAccount(settings);
  return present.host === host && present.user === user ? present.password : undefined;
}

function askMailbox(settings: Environment): Promise<string> {
  return ask('The mailbox that the site sends from', {
    initial: presentAccount(settings).user ?? settings.COMPANY_EMAIL,
    read: asSetting('COMPANY_EMAIL'),
  });
}

async function askMicrosoft(settings: Environment): Promise<Environment> {
  log.info('First register an application, as "Microsoft 365" in docs/operations.md says.');
  const mailbox = await askMailbox(settings);
  const tenant = await ask('Directory (tenant) ID', {
    initial: settings.SMTP_OAUTH_TOKEN_URL?.split('/')[3],
    read: guid,
  });
  return {
    SMTP_URL: smtpUrl('smtp.office365.com', '587', mailbox),
    MAIL_FROM: mailbox,
    SMTP_OAUTH_TOKEN_URL: `https://login.microsoftonline.com/${tenant}/oauth2/v2.0/token`,
    SMTP_OAUTH_CLIENT_ID: await ask('Application (client) ID', {
      initial: settings.SMTP_OAUTH_CLIENT_ID,
      read: guid,
    }),
    SMTP_OAUTH_CLIENT_SECRET: await ask('Client secret', {
      initial: settings.SMTP_OAUTH_CLIENT_SECRET,
      isSecret: true,
      read: expecting("the secret's Value, not its Secret ID", (secret) => !GUID.test(secret)),
    }),
  };
}

async function askGoogle(settings: Environment): Promise<Environment> {
  const mailbox = await askMailbox(settings);
  const password = await ask('Its app password, from myaccount.google.com/apppasswords', {
    initial: savedPassword(settings, GOOGLE_HOST, mailbox),
    isSecret: true,
    // Google shows it in groups of four.
    read: (typed) => typed.replace(/\s/g, ''),
  });
  const SMTP_URL = smtpUrl(GOOGLE_HOST, '465', mailbox, password);
  return { ...NO_OAUTH, SMTP_URL, MAIL_FROM: mailbox };
}

async function askOther(settings: Environment): Promise<Environment> {
  const present = presentAccount(settings);
  const host = await ask('SMTP server', {
    initial: present.host,
    read: expecting('a name like smtp.firma.pl', (name) => /^\w[\w.-]*$/.test(name)),
  });
  const port = await ask('Port', { initial: present.port || '587', read: asSetting('PORT') });
  const user = await ask('User name', { initial: present.user, isOptional: true });
  const password =
    user &&
    (await ask('Password', { initial: savedPassword(settings, host, user), isSecret: true }));
  const MAIL_FROM = await ask('The address that the site sends from', {
    initial: settings.MAIL_FROM ?? (user.includes('@') ? user : settings.COMPANY_EMAIL),
    read: asSetting('MAIL_FROM'),
  });
  return { ...NO_OAUTH, SMTP_URL: smtpUrl(host, port, user, password), MAIL_FROM };
}

async function askStaff(settings: Environment): Promise<void> {
  settings.MAIL_TO = await ask('Who is told of new enquiries? Separate addresses with commas', {
    initial: settings.MAIL_TO ?? settings.COMPANY_EMAIL,
    read: asSetting('MAIL_TO'),
  });
}

function presentProvider(settings: Environment): keyof typeof PROVIDERS {
  if (!settings.SMTP_URL || settings.SMTP_OAUTH_TOKEN_URL) return 'microsoft';
  return presentAccount(settings).host === GOOGLE_HOST ? 'google' : 'other';
}

const PROVIDERS = { microsoft: askMicrosoft, google: askGoogle, other: askOther };

/** Changes `settings` in place, so that a second round of questions starts from the first. */
export async function askMail(settings: Environment): Promise<void> {
  const tryMail = (send: boolean) => checkMail(parseConfig(settings), send, 30 * SECOND);
  if (settings.SMTP_URL) {
    const finding = await tryMail(false);
    show(finding);
    if (await askYesNo('Keep this mail account?', finding.level === 'ok'))
      return askStaff(settings);
  }
  const provider = await choose(
    "Who runs the firm's mail?",
    {
      microsoft: 'Microsoft 365',
      google: 'Google Workspace',
      other: 'Another provider',
      later: 'I will set it up later',
    },
    presentProvider(settings),
  );
  if (provider === 'later') return;
  await askUntilItWorks(
    async () => {
      Object.assign(settings, await PROVIDERS[provider](settings));
      await askStaff(settings);
    },
    () => tryMail(true),
  );
  const { mail } = parseConfig(settings);
  if (mail) (await checkSender(mail)).forEach(show);
}
