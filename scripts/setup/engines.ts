import { existsSync, readdirSync } from 'node:fs';
import { onPath } from '#platform/find-program';
import { ENGINE_PACKAGES, installCommand } from './system-packages';

export const WORDPRESS = '/usr/share/wordpress';
export const MARIADB_SERVER = '/usr/sbin/mariadbd';

const COMMANDS = ['WebKitWebDriver', 'Xvfb', 'firefox-esr', 'php', 'mariadb-install-db'];

/** Debian keeps it in a folder named after the processor. */
export function findMiniBrowser(): string | undefined {
  return readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find((path) => existsSync(path));
}

/** Why the stage cannot run. It never installs: the packages are large and include two servers. */
export function missingEngines(): string | undefined {
  const files = [MARIADB_SERVER, `${WORDPRESS}/wp-content/themes/twentytwentythree`];
  if (COMMANDS.every(onPath) && files.every(existsSync) && findMiniBrowser()) return undefined;
  return `It needs WebKit, Firefox and WordPress. On Debian 12, run: ${installCommand(ENGINE_PACKAGES)}`;
}
