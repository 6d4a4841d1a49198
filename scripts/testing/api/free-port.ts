import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { errorCode } from '../../../api/platform/operator-error';

/** Below the range that the system hands out, so the port stays free across a restart. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(12_000, 27_000);
    const server = createServer().listen(port, '127.0.0.1');
    try {
      await once(server, 'listening');
      await once(server.close(), 'close');
      return port;
    } catch (error) {
      if (errorCode(error) !== 'EADDRINUSE') throw error;
    }
  }
}
