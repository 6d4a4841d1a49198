import { once } from 'node:events';
import SonicBoom from 'sonic-boom';
import { SECOND } from './time';

/** Lines wait in memory up to this size, and later ones are dropped. */
const MAX_WAITING_BYTES = 1024 * 1024;

export interface StandardOutput {
  write(line: string): void;
  /** Gives the last lines a second to be written. */
  finish(): Promise<void>;
}

/**
 * Standard output that can neither block nor crash the server when its disk is full or stalled, or
 * its reader has gone. pino's own destination writes synchronously, and retries for ever at exit.
 */
export function openStandardOutput(): StandardOutput {
  const output = new SonicBoom({
    fd: process.stdout.fd,
    sync: false,
    maxLength: MAX_WAITING_BYTES,
  });
  let waiting = false;
  output.on('drain', () => {
    waiting = false;
  });
  // After a failure it tries again at the next write, which a dropped line does not count as.
  output.on('error', () => undefined).on('drop', () => output.write(''));
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

  return {
    write(line) {
      waiting = true;
      output.write(line);
    },
    async finish() {
      if (waiting)
        await once(output, 'drain', { signal: AbortSignal.timeout(SECOND) }).catch(() => undefined);
    },
  };
}
