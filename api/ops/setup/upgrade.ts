import { existsSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SETTING_NAMES } from '../../app/config';
import { checkAddress } from '../../app/go-live/check-address';
import { localAddress } from '#platform/config/config';
import { readEnvFile } from '#platform/config/env-file';
import { OperatorError } from '#platform/operator-error';
import { HOME, serviceConfig } from './layout';
import { askYesNo } from './prompts';
import { outputOf, run, serviceComesUp, systemctl } from './programs';

// The new release is built beside the running one, and the two folders then change places.
// This process runs from one of them, so it must load no more code once it has begun.

const LOG = 'journalctl --namespace reduta';

function swap(folder: string, other: string): void {
  renameSync(folder, `${folder}.swap`);
  renameSync(other, folder);
  renameSync(`${folder}.swap`, other);
}

/** Puts `other` into service. If it does not start, the present release comes back. */
async function switchTo(folder: string, other: string, address: string): Promise<void> {
  const restartSwapped = (): Promise<boolean> => {
    systemctl('stop', 'reduta');
    swap(folder, other);
    systemctl('start', 'reduta');
    return serviceComesUp(address);
  };
  if (await restartSwapped()) return;
  throw new OperatorError(
    (await restartSwapped())
      ? `That release did not start, so the present one runs again. See why with: ${LOG}. To go back past a change of format, see "Go back" in docs/operations.md.`
      : `That release did not start. The earlier one is back in place, so do not use --back, but it does not start either. See why with: ${LOG}. If it names a newer format, follow "Restore" in docs/operations.md with the newest backup named before-upgrade.`,
  );
}

interface UpgradeOptions {
  back?: boolean;
  /** Called before the switch, which a dropped connection must not leave half done. */
  ignoreSignals: () => unknown;
}

export async function runUpgrade(
  { back, ignoreSignals }: UpgradeOptions,
  distDir: string,
): Promise<void> {
  const folder = resolve(distDir, '..');
  const [next, previous] = [`${folder}.next`, `${folder}.previous`];
  const envPath = join(HOME, '.env');
  if (process.getuid?.() !== 0 || !existsSync(envPath) || !existsSync(join(folder, '.git'))) {
    throw new OperatorError('Run it as root, on a git checkout that setup has put into service.');
  }
  const config = serviceConfig(readEnvFile(envPath, SETTING_NAMES).values);
  const address = localAddress(config);
  const git = (...args: string[]) => outputOf(['git', '-C', folder, ...args]).trim();
  const release = () => git('log', '-1', '--format=%h of %cs');
  process.chdir('/');
  // The service's user must be able to read what root builds.
  process.umask(0o022);

  if (back) {
    if (!existsSync(previous))
      throw new OperatorError(`There is no earlier release in ${previous}.`);
    ignoreSignals();
    await switchTo(folder, previous, address);
    // Or going back once more would go forward.
    rmSync(previous, { recursive: true });
    return console.log(`Release ${release()} runs again.`);
  }
  git('fetch', '--quiet');
  if (git('rev-list', '--count', 'HEAD..@{upstream}') === '0') {
    return console.log(`Release ${release()} is the newest.`);
  }
  const discardNext = () => rmSync(next, { recursive: true, force: true });
  const changelog = git('diff', '--unified=0', 'HEAD...@{upstream}', '--', 'docs/changelog.md');
  const news = changelog.match(/(?<=^\+)(?!\+\+ ).+/gm)?.map((line) => line.replace(/ +/g, ' '));
  if (news) console.log(`New in docs/changelog.md:\n${news.join('\n')}\n`);
  if (news && process.stdin.isTTY && !(await askYesNo('Upgrade now?'))) return;
  discardNext();
  try {
    console.log('Building the new release. The site stays up meanwhile…');
    run(['cp', '-a', folder, next]);
    run(['git', 'merge', '--ff-only', '--quiet', '@{upstream}'], { cwd: next });
    run(['npm', 'run', '--silent', 'build'], { cwd: next });
  } catch (error) {
    discardNext();
    throw new OperatorError(`${(error as Error).message}\nNothing was changed.`);
  }
  ignoreSignals();
  await switchTo(folder, next, address);
  rmSync(previous, { recursive: true, force: true });
  renameSync(next, previous);
  console.log(`Release ${release()} runs. To go back: sudo reduta upgrade --back`);
  const { level, text } = await checkAddress(config);
  if (level === 'fail')
    throw new OperatorError(`But ${text} After a change to .env, run setup again.`);
}
