import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient, MongoNetworkError } from 'mongodb';
import { FAIL_ON_HANG_UP } from '#platform/db/connection';
import { freeMegabytes, LOW_DISK_MB } from '#platform/disk-space';
import { OperatorError } from '#platform/operator-error';
import { SECOND } from '#platform/time';
import { isListening, type MongodAddress } from './mongod-address';
import { commandLine } from './process-marks';

const POLL_MS = 40;
const MAX_LOG_BYTES = 10e6;
export const STOP_MS = 8 * SECOND;

const OPTIONS = [
  ['--wiredTigerCacheSizeGB', '0.25'],
  ['--setParameter', 'diagnosticDataCollectionEnabled=false'],
  // The slow-query log would quote what visitors wrote.
  ['--slowms', '2147483647'],
  ['--quiet'],
].flat();

/** mongod writes its process id here, and empties the file when it stops in good order. */
function lockedBy(dbPath: string): number {
  const lockFile = join(dbPath, 'mongod.lock');
  return existsSync(lockFile) ? Number(readFileSync(lockFile, 'utf8')) : 0;
}

/** After a crash the id may belong to any program, so it counts only if that names our folder. */
function isOurMongod(pid: number, dbPath: string): boolean {
  return pid > 0 && commandLine(pid).includes(`--dbpath ${dbPath} `);
}

/** True once a mongod answers; false once none holds `dbPath`. One may be starting or stopping. */
export async function findRunning(dbPath: string, address: MongodAddress): Promise<boolean> {
  for (let waited = 0; waited < 60_000; waited += POLL_MS) {
    if (await isListening(address)) return true;
    if (!isOurMongod(lockedBy(dbPath), dbPath)) return false;
    await sleep(POLL_MS);
  }
  throw new OperatorError(
    `A mongod (process ${lockedBy(dbPath)}) holds ${dbPath} but does not answer. Stop it.`,
  );
}

/** For appending: the reason for a crash must outlive the restart that follows it. */
function openLog(path: string): number {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (size > MAX_LOG_BYTES) renameSync(path, `${path}.1`);
  return openSync(path, 'a', 0o600);
}

export async function startMongod(
  binary: string,
  dbPath: string,
  address: MongodAddress,
): Promise<ChildProcess> {
  // Files left by another user, root above all, would lock the owner out.
  const owner = statSync(dbPath).uid;
  if (process.getuid && owner !== process.getuid()) {
    throw new OperatorError(`${dbPath} belongs to user ${owner}. Run this command as that user.`);
  }
  const logPath = join(dbPath, '..', 'mongod.log');
  const logFile = openLog(logPath);
  // Detached, so that Ctrl+C reaches the server first and requests in flight are still stored.
  const child = spawn(binary, ['--dbpath', dbPath, ...address.mongodArgs, ...OPTIONS], {
    detached: true,
    windowsHide: true,
    stdio: ['ignore', logFile, logFile],
  });
  closeSync(logFile);
  child.unref();

  let failure: string | undefined;
  child.once('error', (error) => {
    failure = error.message;
  });
  child.once('exit', (code, signal) => {
    failure = signal ?? `exit code ${code}`;
  });
  const abandon = (): void => void child.kill();
  process.once('exit', abandon);
  while (!failure && !(await isListening(address))) await sleep(POLL_MS);
  process.off('exit', abandon);
  if (!failure) return child;

  const free = await freeMegabytes(dbPath);
  const space = free < LOW_DISK_MB ? ` Its disk is short of space: ${free} MB are free.` : '';
  throw new OperatorError(`${binary} did not start (${failure}).${space} See ${logPath}`);
}

/** By its own command, never by a signal to an id read from a file. Resolves once it has gone. */
export async function stopMongod(dbPath: string, address: MongodAddress): Promise<void> {
  if (!(await isListening(address))) return;
  const pid = lockedBy(dbPath);
  const client = new MongoClient(`mongodb://${address.host}`, {
    ...FAIL_ON_HANG_UP,
    serverSelectionTimeoutMS: STOP_MS / 2,
    connectTimeoutMS: STOP_MS / 2,
    socketTimeoutMS: STOP_MS,
  });
  try {
    await client.db('admin').command({ shutdown: 1 });
  } catch (error) {
    // It answers this command by hanging up.
    if (!(error instanceof MongoNetworkError)) throw error;
  } finally {
    void client.close().catch(() => undefined);
  }
  for (let waited = 0; lockedBy(dbPath) || isOurMongod(pid, dbPath); waited += POLL_MS) {
    if (waited > STOP_MS) throw new Error('mongod is still stopping');
    await sleep(POLL_MS);
  }
}
