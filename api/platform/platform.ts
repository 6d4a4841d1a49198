import type { Config } from './config/config';
import type { Database } from './db/database';
import type { Log } from './log';

/** What every feature is built on. */
export interface Platform<Collections = unknown> {
  config: Config;
  database: Database<Collections>;
  log: Log;
}
