import { loadConfig, type Config } from '../config/config';
import { openDatabase, unreachableText, type Database } from '../db/database';
import { isOutage, isOutOfSpace } from '../db/errors';
import { OperatorError } from '../support/operator-error';

type Command = (database: Database, config: Config) => Promise<void>;

/** Like `withDatabase`, but does not migrate it, and takes any format. */
export async function withDatabaseAsItIs(command: Command): Promise<void> {
  const config = loadConfig();
  const database = await openDatabase(config);
  try {
    await database.connect();
    await command(database, config);
  } catch (error) {
    if (isOutOfSpace(error)) throw new OperatorError('No space is left on the disk.');
    if (!isOutage(error)) throw error;
    throw new OperatorError(unreachableText(config));
  } finally {
    await database.close();
  }
}

/** Runs a command on the configured database, whether or not the server is running. */
export function withDatabase(command: Command): Promise<void> {
  return withDatabaseAsItIs(async (database, config) => {
    await database.ready();
    await command(database, config);
  });
}
