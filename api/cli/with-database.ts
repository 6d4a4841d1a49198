import { MongoServerError } from 'mongodb';
import { isOutage, isOutOfSpace, isRefusedLogin, REFUSED_LOGIN } from '#platform/db/errors';
import { ApiError } from '#platform/http/api-error';
import { OperatorError } from '#platform/operator-error';
import { loadConfig } from '../app/config';
import { openDatabase, unreachableText } from '../app/database';
import { joinFeatures, type Features } from '../app/features';

type Command = (features: Features) => Promise<void>;

/** Like `withDatabase`, but does not migrate it, and takes any format. */
export async function withDatabaseAsItIs(command: Command): Promise<void> {
  const config = loadConfig();
  const database = await openDatabase(config);
  try {
    await database.connect();
    await command(joinFeatures(config, database));
  } catch (error) {
    if (error instanceof ApiError && error.details.hint)
      throw new OperatorError(error.details.hint);
    if (isRefusedLogin(error)) throw new OperatorError(REFUSED_LOGIN);
    if (isOutOfSpace(error)) throw new OperatorError('No space is left on the disk.');
    if (isOutage(error)) throw new OperatorError(unreachableText(config));
    if (!(error instanceof MongoServerError)) throw error;
    throw new OperatorError(
      `The database broke the command off (${error.codeName ?? error.code}).`,
    );
  } finally {
    await database.close();
  }
}

/** Runs a command on the configured database, whether or not the server is running. */
export function withDatabase(command: Command): Promise<void> {
  return withDatabaseAsItIs(async (features) => {
    await features.database.ready();
    await command(features);
  });
}
