import { onPath } from '#platform/find-program';
import { succeeds } from './process';

/** `.ci/run` installs these ahead of time. Elsewhere they are installed when they are missed. */
export const BROWSER_PACKAGES = ['chromium', 'fonts-liberation'];
export const CYPRESS_PACKAGES = [
  'xvfb',
  'xauth',
  'libgtk-3-0',
  'libgbm1',
  'libnotify4',
  'libnss3',
  'libxss1',
  'libasound2',
  'libxtst6',
];

/** Only `.ci/run` installs these. */
export const ENGINE_PACKAGES = [
  'webkit2gtk-driver',
  'xvfb',
  'firefox-esr',
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'php-cli',
  'php-mysql',
  'mariadb-server',
];

export function installCommand(packages: string[]): string {
  return `sudo apt-get update && sudo apt-get install -y ${packages.join(' ')}`;
}

/** Installs Debian packages as root, or through a sudo that asks for no password. False otherwise. */
export async function installPackages(packages: string[]): Promise<boolean> {
  if (!onPath('apt-get')) return false;
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && !(await succeeds('sudo', ['-n', 'true'], { stdio: 'ignore' }))) return false;

  const aptGet = (...args: string[]): Promise<boolean> => {
    const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
    return isRoot ? succeeds('env', command) : succeeds('sudo', ['-n', 'env', ...command]);
  };
  console.log(`Installing system packages: ${packages.join(' ')}…`);
  // One unreachable source fails the update, though the others may have what is needed.
  await aptGet('update');
  return aptGet('install', '-y', '--no-install-recommends', ...packages);
}
