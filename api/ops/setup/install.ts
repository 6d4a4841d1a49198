import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { withLogo } from '../../brand/with-logo';
import type { Config } from '#platform/config/config';
import { onPath } from '#platform/find-program';
import { OperatorError } from '#platform/operator-error';
import { isWritten, planFile, writeChange, type FileChange } from './file-changes';
import { CADDYFILE, HOME, LAUNCHER, SERVICE_USER } from './layout';
import { outputOf, run, systemctl } from './programs';
import { CADDY_JOURNAL, JOURNAL_RETENTION, launcher, outsideFolders } from './templates';

const OWN_WAY = 'To install it your own way, write only the files with --out FOLDER.';

async function isPortFree(port: number): Promise<boolean> {
  const server = createServer().listen(port);
  const isFree = await once(server, 'listening').then(Boolean, () => false);
  server.close();
  return isFree;
}

/** The service is kept out of these folders. */
function requireVisible(paths: string[], remedy: string): void {
  const hidden = paths.find((path) => /^\/(root|home|tmp|var\/tmp)\//.test(path));
  if (hidden) throw new OperatorError(`The service will not see ${hidden}. ${remedy}`);
}

/** A restart with one of these wrong would take a working site down. */
export async function requireUsablePaths(config: Config, distDir: string): Promise<void> {
  const logo = config.environment.BRAND_LOGO && resolve(HOME, config.environment.BRAND_LOGO);
  requireVisible([...outsideFolders(config), logo || HOME], `Move it to ${HOME}.`);
  await withLogo({ ...config, logoPath: logo }, distDir);
}

/** Before the first question, so that nobody answers in vain. */
export async function requireSuitableServer(command: string[]): Promise<void> {
  if (process.getuid?.() !== 0) throw new OperatorError(`Run setup as root. ${OWN_WAY}`);
  if (!onPath('apt-get') || !existsSync('/run/systemd/system')) {
    throw new OperatorError(`Setup needs Debian or Ubuntu, with systemd running. ${OWN_WAY}`);
  }
  if (command.some((path) => /\.(previous|next)\/api\//.test(path))) {
    throw new OperatorError('This copy is not the one in service. Run: sudo reduta setup');
  }
  requireVisible(command, 'Put Reduta in /opt/reduta, and install Node.js for all users.');
  if (!onPath('caddy') && !((await isPortFree(80)) && (await isPortFree(443)))) {
    throw new OperatorError(`Another web server has port 80 or 443. Remove it first. ${OWN_WAY}`);
  }
}

/** mongod needs the library that curl brings. */
const missingPackages = (): string[] => ['caddy', 'curl'].filter((name) => !onPath(name));
const hasUser = (): boolean => spawnSync('id', [SERVICE_USER]).status === 0;

/** dpkg knows the checksum of each configuration file as it was shipped. */
function isSampleCaddyfile(): boolean {
  if (!existsSync(CADDYFILE)) return false;
  const { stdout } = spawnSync('dpkg-query', ['--show', '--showformat=${Conffiles}', 'caddy']);
  return String(stdout).includes(`${CADDYFILE} ${hash('md5', readFileSync(CADDYFILE))}`);
}

export function planSystemFiles(caddyfile: string, unit: string, command: string[]): FileChange[] {
  return [
    planFile(CADDYFILE, caddyfile, { isSample: isSampleCaddyfile() }),
    planFile('/etc/systemd/system/reduta.service', unit),
    planFile('/etc/systemd/journald@reduta.conf', JOURNAL_RETENTION),
    planFile('/etc/systemd/system/caddy.service.d/reduta.conf', CADDY_JOURNAL),
    planFile(LAUNCHER, launcher(command), { mode: 0o755 }),
  ];
}

/** Missing, or as empty as a disk that root has just mounted. */
const isUnused = (folder: string): boolean =>
  !existsSync(folder) ||
  (statSync(folder).uid === 0 && readdirSync(folder).every((name) => name === 'lost+found'));
const newFolders = (config: Config): string[] => outsideFolders(config).filter(isUnused);

/** What `install` does besides writing files. */
export function describeInstall(config: Config): string[] {
  return [
    ...missingPackages().map((name) => `install the package ${name}`),
    ...(hasUser() ? [] : [`create the user ${SERVICE_USER}, who owns ${HOME}`]),
    ...newFolders(config).map((folder) => `give that user the folder ${folder}`),
    'restart the services reduta and caddy, and start them at every boot',
    "have Caddy get a certificate, which accepts the terms of Let's Encrypt",
  ];
}

function installPackages(packages: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // It keeps our Caddyfile, and waits for the automatic updates of a first boot.
  const options = ['-o', 'Dpkg::Options::=--force-confold', '-o', 'DPkg::Lock::Timeout=300'];
  try {
    run(['apt-get', 'update', '-qq'], { env });
    run(['apt-get', 'install', '-y', '-qq', ...options, ...packages], { env });
  } catch {
    throw new OperatorError(
      `Could not install ${packages.join(' and ')}. If apt has no Caddy, see caddyserver.com/docs/install. Then run setup again.`,
    );
  }
}

/** Every step is safe to repeat, so a run that broke off is finished by the next. */
export async function install(config: Config, files: FileChange[]): Promise<void> {
  const giveToUser = (folder: string) => run(['chown', '-R', `${SERVICE_USER}:`, folder]);
  if (!hasUser()) {
    run(['useradd', '--system', '--home-dir', HOME, '--shell', '/usr/sbin/nologin', SERVICE_USER]);
  }
  // Files brought from another machine may lie in the home already.
  for (const folder of [HOME, ...newFolders(config)]) {
    mkdirSync(folder, { recursive: true });
    giveToUser(folder);
    run(['chmod', '700', folder]);
  }
  const idOf = (flag: string) => Number(outputOf(['id', flag, SERVICE_USER]));
  const owner = { uid: idOf('-u'), gid: idOf('-g') };
  // Before the packages, so that the answers are saved whatever apt does.
  for (const file of files.filter(isWritten)) {
    await writeChange(file, file.path.startsWith(HOME) ? owner : undefined);
  }
  const packages = missingPackages();
  if (packages.length > 0) installPackages(packages);
  // A Caddy that serves other sites must not be stopped for a file that it cannot load.
  const { status, stderr } = spawnSync('caddy', ['adapt', '--config', CADDYFILE]);
  if (status !== 0) throw new OperatorError(`Caddy cannot read ${CADDYFILE}:\n${String(stderr)}`);
  systemctl('daemon-reload');
  systemctl('enable', '--quiet', 'reduta', 'caddy');
  systemctl('restart', 'reduta', 'caddy');
}
