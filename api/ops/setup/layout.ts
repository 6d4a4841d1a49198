import { resolve } from 'node:path';
import { parseConfig } from '../../app/config';
import type { Config } from '#platform/config/config';
import type { Environment } from '#platform/config/settings';

// Where things are on a server that `setup` has prepared.
export const SERVICE_USER = 'reduta';
export const HOME = '/var/lib/reduta';
export const LAUNCHER = '/usr/local/bin/reduta';
export const CADDYFILE = '/etc/caddy/Caddyfile';

/** The settings as the service will read them, with relative folders taken from its home. */
export function serviceConfig(settings: Environment): Config {
  const { DATA_DIR, BACKUP_DIR } = settings;
  const hasBackupDir = BACKUP_DIR && parseConfig(settings).backupDir;
  return parseConfig({
    ...settings,
    DATA_DIR: resolve(HOME, DATA_DIR || '.data'),
    BACKUP_DIR: hasBackupDir ? resolve(HOME, BACKUP_DIR) : BACKUP_DIR,
  });
}

/** The words that run this copy of Reduta. */
export const commandOf = (distDir: string): [node: string, script: string] => [
  process.execPath,
  resolve(distDir, '../api/cli/reduta.js'),
];
