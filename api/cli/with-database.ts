import { loadConfig, type Config } from '../config/config';
import { openDatabase, type Database } from '../db/database';
import { isOutage } from '../db/errors';
import { OperatorError } from '../support/operator-error';

/** Runs a command on the configured database, whether or not the server is running. */
export async function withDatabase(
  command: (database: Database, config: Config) => Promise<void>,
): Promise<void> {
  const config = loadConfig();
  const database = await openDatabase(config);
  try {
    await database.ready();
    await command(database, config);
  } catch (error) {
    if (!isOutage(error)) throw error;
    throw new OperatorError('The database is unreachable. Check MONGODB_URI and the server.');
  } finally {
    await database.close();
  }
}
