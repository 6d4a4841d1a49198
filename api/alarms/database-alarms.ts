import { join } from 'node:path';
import { MongoServerError } from 'mongodb';
import type { Alarm } from '#contract/alarms';
import type { Config } from '#platform/config/config';
import type { Database } from '#platform/db/database';
import { waitForDisk } from '#platform/db/durability';
import { freeMegabytes, LOW_DISK_MB } from '#platform/disk-space';
import { SECOND, withDeadline } from '#platform/time';
import type { AlarmCheck } from './alarms';

const STALL_MS = 5 * SECOND;

/** A hosted database may refuse the question, or leave the figures out. */
async function freeOnServer(database: Database): Promise<number | undefined> {
  await database.connect();
  try {
    const stats = (await database.db.stats()) as { fsTotalSize?: number; fsUsedSize?: number };
    const { fsTotalSize = 0, fsUsedSize = 0 } = stats;
    return fsTotalSize > 0 ? Math.floor((fsTotalSize - fsUsedSize) / 1e6) : undefined;
  } catch (error) {
    if (error instanceof MongoServerError) return undefined;
    throw error;
  }
}

/** The local disk is asked directly, because a full one takes mongod down. */
export async function spaceAlarms(config: Config, database: Database): Promise<Alarm[]> {
  const free = await (config.mongodbUri
    ? freeOnServer(database)
    : freeMegabytes(join(config.dataDir, 'db')));
  return free !== undefined && free < LOW_DISK_MB
    ? [{ kind: 'low_disk', freeMegabytes: free }]
    : [];
}

/** A database that answers reads passes `/readyz`, though it may be unable to store anything. */
export async function stallAlarms(database: Database): Promise<Alarm[]> {
  await database.connect();
  const stall = new Error();
  // Any other failure, such as a refused login, has its own report.
  const failure = await withDeadline(waitForDisk(database), STALL_MS, () => stall).catch(
    (error: unknown) => error,
  );
  return failure === stall ? [{ kind: 'stalled_writes' }] : [];
}

/** One failure gives no verdict: a restart of mongod or an election is over in seconds. */
export function createOutageCheck(database: Database): AlarmCheck {
  let failures = 0;
  return async () => {
    try {
      await database.withinDeadline(() => database.db.command({ ping: 1 }));
      failures = 0;
      return [];
    } catch {
      return ++failures === 1 ? undefined : [{ kind: 'database_down' }];
    }
  };
}
