import { pino, type DestinationStream, type Logger } from 'pino';
import { errorCode } from './operator-error';

export type Log = Logger;

/** Parsers, the driver and mail servers quote their input in messages, so those are left out. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const stack = error.stack ?? '';
  const messageAt = stack.indexOf(error.message);
  const frames = messageAt < 0 ? '' : stack.slice(messageAt + error.message.length);
  return {
    type: error.name,
    code: errorCode(error) ?? errorCode(error.cause),
    stack: frames.match(/(?<=^ {4})at .*/gm),
  };
}

/** JSON lines. Pass errors as `{ err }`, which drops their text. */
export function createLog(level: string, destination: DestinationStream): Log {
  return pino(
    {
      level,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  );
}
