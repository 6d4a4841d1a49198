import {
  MongoBulkWriteError,
  MongoNetworkError,
  MongoNotConnectedError,
  MongoServerError,
  MongoSystemError,
  MongoTopologyClosedError,
  MongoWriteConcernError,
} from 'mongodb';
import { errorCode } from '../operator-error';

export class DatabaseUnavailableError extends Error {
  override name = 'DatabaseUnavailableError';
}

export const DUPLICATE_KEY = 11000;

/** The result of a write, or null if a unique index refused it. */
export function unlessDuplicate<Result>(write: Promise<Result>): Promise<Result | null> {
  return write.catch((error: unknown) => {
    if (error instanceof MongoServerError && error.code === DUPLICATE_KEY) return null;
    throw error;
  });
}

export const REFUSED_LOGIN =
  'Bad setting MONGODB_URI: the database refused this user. Check the password, authSource, and that the user has readWrite on this database.';

export function isRefusedLogin(error: unknown): boolean {
  return error instanceof MongoServerError && [13, 18, 8000].includes(Number(error.code));
}

const OUT_OF_DISK_SPACE = 14031;

export function isOutOfSpace(error: unknown): boolean {
  const code = errorCode(error) ?? (error instanceof Error ? errorCode(error.cause) : undefined);
  // The storage engine's own failure has no code of its own.
  const inWords = error instanceof MongoServerError && error.message.includes('No space left');
  return inWords || code === 'ENOSPC' || code === OUT_OF_DISK_SPACE;
}

/** Shutdown, step-down, no primary, a time limit, a full disk. */
const OUTAGE_CODES: unknown[] = [
  50,
  91,
  189,
  262,
  10107,
  11600,
  11602,
  13435,
  13436,
  OUT_OF_DISK_SPACE,
];

/** Whether the same request may well succeed a moment later. */
export function isOutage(error: unknown): boolean {
  return (
    error instanceof DatabaseUnavailableError ||
    error instanceof MongoNetworkError ||
    error instanceof MongoSystemError ||
    error instanceof MongoNotConnectedError ||
    error instanceof MongoTopologyClosedError ||
    error instanceof MongoWriteConcernError ||
    (error instanceof MongoServerError && OUTAGE_CODES.includes(error.code)) ||
    (error instanceof MongoBulkWriteError && isOutage(error.errorResponse)) ||
    // The driver does not export this class.
    (error instanceof Error && error.name === 'MongoWaitQueueTimeoutError')
  );
}
