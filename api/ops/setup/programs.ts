import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { OperatorError } from '#platform/operator-error';
import { SECOND } from '#platform/time';

/** Runs a program in sight of the operator, and throws if it fails. */
export function run([program = '', ...args]: string[], options: SpawnSyncOptions = {}): string {
  const { status, stdout } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (status !== 0) throw new OperatorError(`This failed: ${[program, ...args].join(' ')}`);
  return String(stdout ?? '');
}

/** Like `run`, but gives what the program printed. */
export const outputOf = (command: string[], options: SpawnSyncOptions = {}): string =>
  run(command, { ...options, stdio: ['ignore', 'pipe', 'inherit'] });

/** In a session of its own, where Ctrl+C or a dropped connection cannot end it half way. */
export const systemctl = (...args: string[]): string =>
  outputOf(['setsid', '--wait', 'systemctl', ...args]);

/** Resolves to whether `check` passed in time. */
export async function waitFor(seconds: number, check: () => Promise<boolean>): Promise<boolean> {
  for (const deadline = Date.now() + seconds * SECOND; Date.now() < deadline; await sleep(500)) {
    if (await check()) return true;
  }
  return false;
}

const isUp = (address: string): Promise<boolean> =>
  fetch(`http://${address}/healthz`, { signal: AbortSignal.timeout(5 * SECOND) }).then(
    ({ ok }) => ok,
    () => false,
  );

/** Resolves to false if the service exits. A download or a migration may hold it back for long. */
export async function serviceComesUp(address: string): Promise<boolean> {
  const restarts = () => systemctl('show', '--property=NRestarts', 'reduta');
  const atStart = restarts();
  await waitFor(15 * 60, async () => (await isUp(address)) || restarts() !== atStart);
  if (await isUp(address)) return true;
  const lastLines = ['--namespace=reduta', '--unit=reduta', '--lines=10', '--output=cat'];
  spawnSync('journalctl', ['--no-pager', ...lastLines], { stdio: 'inherit' });
  return false;
}
