import { spawn } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OperatorError } from '../../support/operator-error';
import { isListening, type MongodAddress } from './mongod-address';
import { isRunning, writtenSinceBoot } from './process-marks';

const POLL_MS = 40;

const OPTIONS = [
  ['--wiredTigerCacheSizeGB', '0.25'],
  ['--setParameter', 'diagnosticDataCollectionEnabled=false'],
  // The slow-query log would quote what visitors wrote.
  ['--slowms', '2147483647'],
  ['--quiet'],
].flat();

/** The id of the mongod that holds `dbPath`, whoever started it. */
export function runningMongod(dbPath: string): number | undefined {
  const lockFile = join(dbPath, 'mongod.lock');
  const pid = existsSync(lockFile) ? Number(readFileSync(lockFile, 'utf8')) : 0;
  return pid > 0 && writtenSinceBoot(lockFile) && isRunning(pid, '--dbpath') ? pid : undefined;
}

/** True once a mongod answers; false once none holds `dbPath`. One may be starting or stopping. */
export async function findRunning(dbPath: string, address: MongodAddress): Promise<boolean> {
  for (let waited = 0; waited < 60_000; waited += POLL_MS) {
    if (await isListening(address)) return true;
    if (!runningMongod(dbPath)) return false;
    await sleep(POLL_MS);
  }
  throw new OperatorError(
    `A mongod (process ${runningMongod(dbPath)}) holds ${dbPath} but does not answer. Stop it.`,
  );
}

export async function startMongod(
  binary: string,
  dbPath: string,
  address: MongodAddress,
): Promise<void> {
  // Files left by another user, root above all, would lock the owner out.
  const owner = statSync(dbPath).uid;
  if (process.getuid && owner !== process.getuid()) {
    throw new OperatorError(`${dbPath} belongs to user ${owner}. Run this command as that user.`);
  }
  const logPath = join(dbPath, '..', 'mongod.log');
  const logFile = openSync(logPath, 'w', 0o600);
  // Detached, so that Ctrl+C reaches the server first and requests in flight are still stored.
  const child = spawn(binary, ['--dbpath', dbPath, ...address.mongodArgs, ...OPTIONS], {
    detached: true,
    windowsHide: true,
    stdio: ['ignore', logFile, logFile],
  });
  closeSync(logFile);
  child.unref();

  let failure: string | undefined;
  child.once('error', (error) => (failure = error.message));
  child.once('exit', (code, signal) => (failure = signal ?? `exit code ${code}`));
  const abandon = (): void => void child.kill();
  process.once('exit', abandon);
  while (!failure && !(await isListening(address))) await sleep(POLL_MS);
  process.off('exit', abandon);
  if (failure) throw new OperatorError(`${binary} did not start (${failure}). See ${logPath}`);
}

/** Signals at once, so it also serves in an exit handler; resolves when mongod has gone. */
export async function stopMongod(dbPath: string): Promise<void> {
  const pid = runningMongod(dbPath);
  if (!pid) return;
  process.kill(pid);
  while (isRunning(pid)) await sleep(POLL_MS);
}
