import type { ChildProcess } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, realpathSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ManagedServer } from '#platform/db/database';
import { errorCode, OperatorError } from '#platform/operator-error';
import { singleFlight } from '#platform/single-flight';
import { withDeadline } from '#platform/time';
import { findMongod } from './find-mongod';
import { mongodAddress } from './mongod-address';
import { findRunning, startMongod, STOP_MS, stopMongod } from './mongod-process';
import { addMark, countLiveMarks, removeMark, withLock } from './process-marks';

export interface LocalMongod extends ManagedServer {
  /** The connection string of one database on it. */
  uri(databaseName?: string): string;
}

function privateFolder(dataDir: string, name: string): string {
  try {
    const folder = join(dataDir, name);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    chmodSync(folder, 0o700);
    return realpathSync(folder);
  } catch (error) {
    throw new OperatorError(
      `Bad setting DATA_DIR: expected a writable folder at ${dataDir} (${errorCode(error)})`,
    );
  }
}

/** Joins the mongod of `dataDir`, starting it if need be. The last process to leave stops it. */
export async function useLocalMongod(dataDir: string, mongodBin?: string): Promise<LocalMongod> {
  const dbPath = privateFolder(dataDir, 'db');
  const runFolder = privateFolder(dataDir, 'run');
  const address = mongodAddress(runFolder);
  const mark = addMark(runFolder, 'user');
  let released = false;
  let child: ChildProcess | undefined;

  const revive = singleFlight(() =>
    withLock(runFolder, async () => {
      if (released || (await findRunning(dbPath, address))) return;
      child = await startMongod(await findMongod(mongodBin), dbPath, address);
    }),
  );
  const leaveAsLast = (): boolean => {
    removeMark(mark);
    return countLiveMarks(runFolder, 'user') === 0;
  };
  // There is no time for a command. A mongod that another process started is left for the next.
  const leaveAtExit = (): void => {
    if (existsSync(runFolder) && leaveAsLast()) child?.kill();
  };
  const release = async (): Promise<void> => {
    if (released) return;
    released = true;
    const leaving = withLock(runFolder, async () => {
      if (leaveAsLast()) await stopMongod(dbPath, address);
    });
    try {
      await withDeadline(leaving, STOP_MS, () => new Error());
      process.off('exit', leaveAtExit);
    } catch {
      console.error(`The mongod in ${dbPath} did not stop: it is frozen, or its disk is stalled.`);
    }
  };

  process.once('exit', leaveAtExit);
  try {
    await revive();
  } catch (error) {
    removeMark(mark);
    process.off('exit', leaveAtExit);
    throw error;
  }
  return { uri: (name = 'reduta') => `mongodb://${address.host}/${name}`, revive, release };
}

/** A mongod in a temporary folder, which `release` deletes. */
export async function useThrowawayMongod(
  mongodBin?: string,
): Promise<LocalMongod & { dataDir: string }> {
  const dataDir = await mkdtemp(join(tmpdir(), 'reduta-'));
  const removeData = (): Promise<void> => rm(dataDir, { recursive: true, force: true });
  try {
    const mongod = await useLocalMongod(dataDir, mongodBin);
    return { ...mongod, dataDir, release: () => mongod.release().then(removeData) };
  } catch (error) {
    await removeData();
    throw error;
  }
}
