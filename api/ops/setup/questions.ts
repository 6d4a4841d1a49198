import { log } from '@clack/prompts';
import { parseConfig } from '../../app/config';
import { newKeyPair } from '../../backups/encryption';
import type { Environment } from '#platform/config/settings';
import { OperatorError } from '#platform/operator-error';
import { isTeams } from '#platform/webhook';
import { checkAlarmWebhook } from '../doctor/check-webhooks';
import { checkDomain, originOf } from './domain';
import { askMail } from './mail-questions';
import { ask, asSetting, askUntilItWorks, askYesNo, choose, type SettingName } from './prompts';

function askDomain(settings: Environment): Promise<void> {
  return askUntilItWorks(
    async () => {
      const initial = settings.PUBLIC_URL?.replace('https://', '');
      settings.PUBLIC_URL = await ask("The site's domain, like firma.pl", {
        initial,
        read: originOf,
      });
    },
    () => checkDomain(settings.PUBLIC_URL ?? ''),
  );
}

const COMPANY: [SettingName, question: string, isOptional?: true][] = [
  ['COMPANY_NAME', "The firm's full name"],
  ['COMPANY_PHONE', 'Its phone, like +48 22 123 45 67'],
  ['COMPANY_EMAIL', 'Its e-mail address'],
  ['COMPANY_STREET', 'Its street and number in Warszawa'],
  ['COMPANY_POSTAL_CODE', 'Its postal code'],
  ['COMPANY_LINKEDIN', 'Its LinkedIn page, beginning with https://', true],
  ['COMPANY_NIP', 'NIP', true],
  ['COMPANY_KRS', 'KRS number', true],
];
/** The law asks these only of a company in the KRS. */
const REGISTRY: typeof COMPANY = [
  ['COMPANY_COURT', 'Its registry court', true],
  ['COMPANY_CAPITAL', 'Its share capital, like 5 000 zł', true],
];

const NIP_WEIGHTS = [6, 5, 7, 2, 3, 4, 5, 6, 7];

function readNip(typed: string): string {
  const digits = [...asSetting('COMPANY_NIP')(typed).replace(/\D/g, '')].map(Number);
  const sum = NIP_WEIGHTS.reduce((all, weight, index) => all + weight * (digits[index] ?? 0), 0);
  if (sum % 11 !== digits[9]) throw new OperatorError('Its check digit is wrong. Look for a typo.');
  return typed;
}

async function askCompany(settings: Environment, questions: typeof COMPANY): Promise<void> {
  for (const [name, question, isOptional] of questions) {
    const read = name === 'COMPANY_NIP' ? readNip : asSetting(name);
    settings[name] = await ask(question, { initial: settings[name], isOptional, read });
  }
}

async function askAlarms(settings: Environment): Promise<void> {
  const present = settings.ALARM_WEBHOOK_URL;
  const question = present
    ? 'Change the chat that gets alarms?'
    : 'Send alarms to Teams, Slack or Mattermost? Otherwise nobody hears when mail fails.';
  if (!(await askYesNo(question, !present))) return;
  await askUntilItWorks(
    async () => {
      const url = await ask("The channel's webhook address", {
        initial: settings.ALARM_WEBHOOK_URL,
        isSecret: true,
        read: asSetting('ALARM_WEBHOOK_URL'),
      });
      settings.ALARM_WEBHOOK_URL = url;
      settings.ALARM_WEBHOOK_FORMAT = isTeams(url) ? 'teams' : 'chat';
    },
    () => checkAlarmWebhook(parseConfig(settings)),
  );
}

/** The private key is shown once, and never touches the disk. */
async function makeBackupKey(): Promise<string | undefined> {
  const { privateKey, publicKey } = await newKeyPair();
  log.warn(
    'Save this private key in a password manager, away from this server. Without it no backup can be opened, and it is not shown again:',
  );
  console.log(`\n${privateKey}`);
  const pasted = await ask(
    'Paste it back from where you saved it. Enter alone gives up encryption',
    {
      isOptional: true,
      isSecret: true,
      read(typed) {
        if (typed !== privateKey) throw new OperatorError('That is not the key above.');
        return typed;
      },
    },
  );
  return pasted && publicKey;
}

async function askBackupKey(): Promise<string | undefined> {
  const choice = await choose('Encrypt the backups, so that they can leave this machine?', {
    make: 'Yes, make a key for me',
    own: 'Yes, I have an age public key',
    no: 'Not now',
  });
  if (choice === 'own') return ask('The public key', { read: asSetting('BACKUP_PUBLIC_KEY') });
  return choice === 'make' ? makeBackupKey() : undefined;
}

/** Asks for what going live needs, with `present` as the suggested answers. */
export async function askSettings(present: Environment): Promise<Environment> {
  const settings = { ...present };
  await askDomain(settings);
  await askCompany(settings, COMPANY);
  if (settings.COMPANY_KRS) await askCompany(settings, REGISTRY);
  await askMail(settings);
  await askAlarms(settings);
  settings.BACKUP_PUBLIC_KEY ||= await askBackupKey();
  return settings;
}
