import { mkdir, readdir, unlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database } from '#platform/db/database';
import { unlessDuplicate } from '#platform/db/errors';
import { errorCode } from '#platform/operator-error';
import { DAY, fromNow, SECOND } from '#platform/time';

/** Which alarms of one check the chat has been told of. It outlasts a restart. */
export interface Ledger {
  /** Each resolves to whether this call made the change, and so should tell the chat. */
  add(name: string): Promise<boolean>;
  remove(name: string): Promise<boolean>;
  /** Those that may have ended. */
  list(): Promise<string[]>;
}

/** Longer than the pause between checks, so an alarm lasts while any server still sees it. */
const UNSEEN_MS = 15 * SECOND;

/** Shared by all servers. Like incidents, it lives among the counters that are in no backup. */
export function databaseLedger(database: Database, check: string): Ledger {
  const keyOf = (name: string) => `alarm:${check}:${name}`;
  return {
    async add(name) {
      await database.ready();
      const $set = { name, seenAt: new Date(), expire: fromNow(30 * DAY) };
      const result = await unlessDuplicate(
        database.rateLimits.updateOne({ key: keyOf(name) }, { $set }, { upsert: true }),
      );
      return result?.upsertedCount === 1;
    },
    remove: async (name) =>
      (await database.rateLimits.deleteOne({ key: keyOf(name) })).deletedCount === 1,
    async list() {
      await database.ready();
      const unseen = { key: new RegExp(`^${keyOf('')}`), seenAt: { $lt: fromNow(-UNSEEN_MS) } };
      return database.rateLimits.distinct('name', unseen) as Promise<string[]>;
    },
  };
}

/** For trouble with the database itself. An empty file fits on a full disk, and memory does the rest. */
export function diskLedger(dataDir: string, check: string): Ledger {
  const prefix = `alarm.${check}.`;
  const unwritten = new Set<string>();
  return {
    async add(name) {
      if (unwritten.has(name)) return false;
      // With a database elsewhere, nothing may have made the folder yet.
      await mkdir(dataDir, { recursive: true }).catch(() => undefined);
      try {
        await writeFile(join(dataDir, prefix + name), '', { flag: 'wx' });
      } catch (error) {
        if (errorCode(error) === 'EEXIST') return false;
        unwritten.add(name);
      }
      return true;
    },
    remove: async (name) =>
      unwritten.delete(name) ||
      unlink(join(dataDir, prefix + name)).then(
        () => true,
        () => false,
      ),
    async list() {
      const files = await readdir(dataDir).catch(() => []);
      const own = files.filter((file) => file.startsWith(prefix));
      return [...unwritten, ...own.map((file) => file.slice(prefix.length))];
    },
  };
}
