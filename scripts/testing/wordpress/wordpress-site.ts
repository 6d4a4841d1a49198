import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { MARIADB_SERVER, WORDPRESS } from '../../setup/engines';
import { freePort } from '../api/free-port';
import { startProcess } from '../engines/own-process';

const run = promisify(execFile);
const here = (name) => new URL(name, import.meta.url);

export const ADMIN = { name: 'admin', password: 'admin-password', email: 'admin@example.com' };

async function startDatabase(folder) {
  const socket = join(folder, 'mariadb.sock');
  const options = [
    '--no-defaults',
    `--datadir=${join(folder, 'data')}`,
    // A MariaDB that starts deletes every temporary table in this folder, another server's too.
    `--tmpdir=${folder}`,
    `--user=${userInfo().username}`,
    '--innodb-log-file-size=4M',
    '--innodb-flush-log-at-trx-commit=0',
  ];
  await run('mariadb-install-db', [...options, '--auth-root-authentication-method=normal']);
  const server = startProcess(MARIADB_SERVER, [
    ...options,
    '--skip-networking',
    `--socket=${socket}`,
  ]);
  (await server.connectTo({ path: socket })).destroy();
  return { socket, stop: server.stop };
}

/** A Polish site on a temporary copy of Debian's WordPress, with a database of its own. */
export async function startWordpress() {
  const folder = mkdtempSync(join(tmpdir(), 'reduta-wordpress-'));
  const root = join(folder, 'site');
  const log = join(folder, 'php.log');
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;

  // Debian links some of the files to its other packages.
  await run('cp', ['--recursive', '--dereference', WORDPRESS, root]);
  for (const name of ['wp-config.php', 'wp-content']) {
    cpSync(here(name), join(root, name), { recursive: true });
  }
  writeFileSync(log, '');
  const database = await startDatabase(folder);
  const env = { WP_URL: url, WP_SOCKET: database.socket, WP_LOG: log };
  const server = startProcess(
    'php',
    ['-d', 'opcache.enable_cli=1', '-S', `127.0.0.1:${port}`, '-t', root],
    { ...env, PHP_CLI_SERVER_WORKERS: '3' },
  );

  /** Runs PHP inside WordPress and gives what it returns. It finds `input` in `$input`. */
  async function php(code, input = null, prelude = '') {
    const program = `${prelude} require 'wp-load.php'; $input = json_decode($argv[1], true);
      echo json_encode((function () use ($input) { ${code} })());`;
    const options = { cwd: root, env: { ...process.env, ...env } };
    const { stdout } = await run('php', ['-r', program, JSON.stringify(input)], options);
    return JSON.parse(stdout);
  }

  async function stop() {
    await Promise.all([server.stop(), database.stop()]);
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    await php(
      `require ABSPATH . 'wp-admin/includes/upgrade.php';
      add_filter('pre_wp_mail', '__return_true');
      wp_install('Kancelaria', $input['name'], $input['email'], false, '', $input['password']);
      update_option('show_avatars', 0);
      update_option('permalink_structure', '');
      delete_option('WPLANG');`,
      ADMIN,
      `define('WP_INSTALLING', true);`,
    );
    (await server.connectTo({ port })).destroy();
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    url,
    root,
    php,
    /** What PHP has logged about our plugin. WordPress 6.1 has deprecations of its own on PHP 8.2. */
    pluginErrors: () => readFileSync(log, 'utf8').match(/.*(plugins\/reduta|Fatal error).*/g) ?? [],
    stop,
  };
}
