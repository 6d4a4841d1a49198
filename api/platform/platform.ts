import type { Config } from './config/config';
import type { Database } from './db/database';
import type { Site } from '../web/site';
import type { Log } from './log';

/** Everything that the Koa app is built from. */
export interface AppParts {
  config: Config;
  database: Database;
  log: Log;
  site: Pick<Site, 'serve' | 'answerNativePost'>;
  /** Saves this process's delivery workers the wait for their next poll. */
  wakeDeliveries?: () => void;
}
