import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseConfig, SETTING_NAMES } from '../../app/config';
import { checkCompany } from '../../app/go-live/check-company';
import { checkMail } from '../../app/go-live/check-mail';
import { formatFinding } from '../../app/go-live/finding';
import { checkedUsername } from '../../auth/accounts';
import { readEnvFile } from '#platform/config/env-file';
import type { Environment } from '#platform/config/settings';
import { errorCode, OperatorError } from '#platform/operator-error';
import { SECOND } from '#platform/time';
import { checkDomain, findAlias, originOf } from './domain';
import { describeChange, isWritten, planFile, readExisting, writeChange } from './file-changes';
import { finishSetup } from './first-login';
import {
  describeInstall,
  install,
  planSystemFiles,
  requireSuitableServer,
  requireUsablePaths,
} from './install';
import { commandOf, HOME, serviceConfig } from './layout';
import { ask, askYesNo } from './prompts';
import { askSettings } from './questions';
import { planSettings } from './settings-file';
import { caddyfile, serviceUnit } from './templates';

export interface SetupOptions {
  domain?: string;
  out?: string;
  yes?: boolean;
}

function settingsIn(environment: Environment): Environment {
  const values = SETTING_NAMES.map((name) => [name, environment[name]?.trim()] as const);
  return Object.fromEntries(values.filter(([, value]) => value));
}

/** What the environment and `--domain` give lies over the saved settings, unless those were edited. */
function presentSettings(path: string, saved: Environment, domain?: string): Environment {
  const given = settingsIn(process.env);
  if (domain !== undefined) given.PUBLIC_URL = originOf(domain);
  // A first run starts from the `.env` of the working folder, as every command does.
  if (!existsSync(path))
    return { ...settingsIn(readEnvFile('.env', SETTING_NAMES).values), ...given };
  if (!readExisting(path)?.isEdited) return { ...saved, ...given };
  const differing = Object.keys(given).filter((name) => saved[name] && saved[name] !== given[name]);
  if (differing.length > 0) {
    console.log(
      `Someone has edited ${path}, so its ${differing.join(', ')} will stay as they are.`,
    );
  }
  return { ...given, ...saved };
}

/** With no questions, the answers are tried all the same. */
async function trySettings(settings: Environment): Promise<void> {
  const { PUBLIC_URL = '' } = settings;
  if (!PUBLIC_URL.startsWith('https://')) {
    throw new OperatorError(
      'Name the domain with --domain, or set PUBLIC_URL to its https address.',
    );
  }
  const config = parseConfig(settings);
  const trials = [checkDomain(originOf(PUBLIC_URL)), checkMail(config, false, 20 * SECOND)];
  const findings = [...(await Promise.all(trials)), checkCompany(config)];
  console.log(findings.map(formatFinding).join('\n'));
}

async function setUp({ domain, out, yes }: SetupOptions, distDir: string): Promise<void> {
  const command = commandOf(distDir);
  if (out === undefined) await requireSuitableServer(command);
  if (!yes && !process.stdin.isTTY) {
    throw new OperatorError(
      'There is no terminal to ask in. Add --yes, and give the settings as environment variables.',
    );
  }
  const envPath = resolve(out ?? HOME, '.env');
  const saved = settingsIn(readEnvFile(envPath, SETTING_NAMES).values);
  const present = presentSettings(envPath, saved, domain);
  // A bad setting that no question covers must not come to light after the last one.
  parseConfig(present);
  if (yes) await trySettings(present);
  const settings = yes ? present : await askSettings(present);

  const config = serviceConfig(settings);
  if (out === undefined) await requireUsablePaths(config, distDir);
  const proxy = caddyfile(config, await findAlias(config.publicUrl));
  const unit = serviceUnit(config, command);
  const files = [
    planSettings(envPath, saved, settings),
    ...(out === undefined
      ? planSystemFiles(proxy, unit, command)
      : [
          planFile(resolve(out, 'Caddyfile'), proxy),
          planFile(resolve(out, 'reduta.service'), unit),
        ]),
  ];
  const steps = [
    ...files.map(describeChange),
    ...(out === undefined ? describeInstall(config) : []),
  ];
  console.log(`\nSetup will:\n${steps.map((step) => `  ${step}`).join('\n')}`);
  if (!yes && !(await askYesNo('Go ahead?'))) throw new OperatorError('Nothing was changed.');

  if (out === undefined) {
    await install(config, files);
    const askName = () =>
      ask("The first admin's login", { initial: 'admin', read: checkedUsername });
    return finishSetup(config, command, yes ? () => Promise.resolve('admin') : askName);
  }
  for (const file of files.filter(isWritten)) await writeChange(file);
  console.log(
    `\nDone. The service expects its settings in ${join(HOME, '.env')}. Once it runs, get the first admin's link with: npx reduta user invite NAME`,
  );
}

export async function runSetup(options: SetupOptions, distDir: string): Promise<void> {
  await setUp(options, distDir).catch((error: unknown) => {
    if (!(error instanceof Error && 'path' in error)) throw error;
    throw new OperatorError(`Cannot use ${String(error.path)} (${errorCode(error)}).`);
  });
}
