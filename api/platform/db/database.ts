import { createHmac } from 'node:crypto';
import { MongoClient, type Db, type WriteConcernSettings } from 'mongodb';
import type { Log } from '../log';
import { OperatorError } from '../operator-error';
import { singleFlight } from '../single-flight';
import { SECOND, withDeadline } from '../time';
import {
  ensureIndexes,
  openCollections,
  type CollectionSpecs,
  type PlatformCollections,
} from './collections';
import { FAIL_ON_HANG_UP } from './connection';
import { deletionLines, parseDeletions, storeDeletions } from './deletions';
import { durableWriteConcern, ON_DISK } from './durability';
import { DatabaseUnavailableError, isRefusedLogin, REFUSED_LOGIN } from './errors';
import { migrate, type Migration } from './migrations';

interface Connection {
  db: Db;
  /** Connects and changes nothing, whatever the database's format. */
  connect(): Promise<void>;
  /** Connects, migrates and builds the indexes. It costs nothing once it has succeeded. */
  ready(): Promise<void>;
  /** Like `ready`, but asks again: a restore brings another hash key, and a dropped database has none. */
  refresh(): Promise<void>;
  /** Runs `work` once ready, and gives up in time for a 503 within five seconds. */
  withinDeadline<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Stands in for an address that must be counted but not kept. Needs `ready`. */
  keyedHash(text: string): string;
  /** Call it before deleting anything on purpose, so that no restore brings that back. */
  recordDeletions(kind: string, ids: string[]): Promise<void>;
  close(): Promise<void>;
}

/** Each feature sees only the collections that it has declared. */
export type Database<Collections = unknown> = Connection & PlatformCollections & Collections;

export interface Schema<Collections> {
  collections: CollectionSpecs<Collections>;
  migrations: Migration<Collections>[];
}

/** A MongoDB server that this process keeps running. */
export interface ManagedServer {
  /** Starts it again if it has died. */
  revive(): Promise<void>;
  /** Stops it, unless another process is still using it. Gives up on one that hangs. */
  release(): Promise<void>;
}

/** What is kept outside the database, against a bad upgrade or its loss. */
export interface Safeguards {
  beforeMigration(database: Database, from: number, to: number): Promise<void>;
  afterDeletion(lines: string[]): Promise<void>;
}

export interface DatabaseOptions {
  local?: ManagedServer;
  log?: Log;
  safeguards?: Safeguards;
}

const ANSWER_DEADLINE_MS = 4 * SECOND;

function createClient(uri: string): MongoClient {
  try {
    return new MongoClient(uri, {
      ...FAIL_ON_HANG_UP,
      appName: 'reduta',
      readPreference: 'primary',
      ignoreUndefined: true,
      serverSelectionTimeoutMS: 3 * SECOND,
      connectTimeoutMS: 3 * SECOND,
      waitQueueTimeoutMS: 4 * SECOND,
      socketTimeoutMS: 30 * SECOND,
    });
  } catch {
    // The driver's message may quote the password.
    throw new OperatorError(
      'Bad setting MONGODB_URI: expected a valid connection string, with special characters percent-encoded',
    );
  }
}

function explain(error: unknown): Error {
  if (error instanceof OperatorError) return error;
  return isRefusedLogin(error)
    ? new OperatorError(REFUSED_LOGIN)
    : new DatabaseUnavailableError('The database is unreachable', { cause: error });
}

/** Does not wait for the server: see `ready`. */
export function createDatabase<Collections extends PlatformCollections>(
  schema: Schema<Collections>,
  uri: string,
  { local, log, safeguards }: DatabaseOptions,
): Database<Collections> {
  const client = createClient(uri);
  const name = /^[^/]+\/\/[^/]+\/[^?]/.test(uri) ? undefined : 'reduta';
  // Set here and not on the client, where `?journal=false` in the address would win.
  const open = (writeConcern: WriteConcernSettings) => {
    const db = client.db(name, { writeConcern });
    return { db, ...openCollections(db, schema.collections) };
  };
  let hashKey: string | undefined;
  let openedWith = ON_DISK;

  // After a failure the next heartbeat tries again, so each cause is logged once.
  let lastFailure: string | undefined;
  client.on('serverHeartbeatSucceeded', () => {
    lastFailure = undefined;
  });
  client.on('serverHeartbeatFailed', () => {
    local?.revive().catch(({ message }: Error) => {
      if (message !== lastFailure) log?.error(message);
      lastFailure = message;
    });
  });

  async function connect(): Promise<void> {
    // Explicit, because a failed automatic connect leaves the client closed for good.
    await client.connect();
    const needed = await durableWriteConcern(client);
    if (needed !== openedWith) Object.assign(database, open(needed));
    openedWith = needed;
  }

  const readHashKey = async () => (await database.meta.findOne({ _id: 'hash_key' }))?.key;

  const prepare = singleFlight(async () => {
    try {
      await connect();
      await migrate<Collections>(database, schema.migrations, async (from, to) =>
        safeguards?.beforeMigration(database, from, to),
      );
      await ensureIndexes(database.db, schema.collections);
      hashKey = await readHashKey();
    } catch (error) {
      throw explain(error);
    }
  });

  const database: Database<Collections> = {
    ...open(openedWith),
    connect: () => connect().catch((error: unknown) => Promise.reject(explain(error))),
    ready: () => (hashKey ? Promise.resolve() : prepare()),
    async refresh() {
      hashKey &&= await readHashKey();
      await database.ready();
    },
    withinDeadline: (work) =>
      withDeadline(
        hashKey ? work() : prepare().then(work),
        ANSWER_DEADLINE_MS,
        () => new DatabaseUnavailableError('The database did not answer in time'),
      ),
    keyedHash(text) {
      if (!hashKey) throw new DatabaseUnavailableError('The database is not ready');
      return createHmac('sha256', hashKey).update(text).digest('base64url');
    },
    async recordDeletions(kind, ids) {
      if (ids.length === 0) return;
      const lines = deletionLines(kind, ids);
      await storeDeletions(database, parseDeletions(lines));
      await safeguards?.afterDeletion(lines);
    },
    async close() {
      // The driver says goodbye to the server, which a hung one never answers.
      const timedOut = () => new DatabaseUnavailableError();
      await withDeadline(client.close(), ANSWER_DEADLINE_MS, timedOut).catch(() => undefined);
      await local?.release();
    },
  };
  return database;
}
