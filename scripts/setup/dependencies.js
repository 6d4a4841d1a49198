import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function lockedPackages(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

/** @returns {boolean} */
function isInstalled() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  return Object.entries(lockedPackages('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

/**
 * Installs what the lockfile names, unless node_modules already matches it.
 * @returns {void}
 */
export function ensureDependencies() {
  if (isInstalled()) return;
  console.error('Installing dependencies (about a minute, once)…');
  // No dependency needs its install script. The flags undo what an outer npm command passes down.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-dry-run', '--no-global'];
  const { status } = spawnSync('npm', ['ci', ...flags], {
    stdio: ['ignore', process.stderr, process.stderr],
    shell: process.platform === 'win32',
  });
  if (status !== 0) {
    console.error('Could not install the dependencies: see the message from npm above.');
    process.exit(1);
  }
}
