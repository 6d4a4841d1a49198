import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { errorCode } from '#platform/operator-error';

const FIRST_PORT = 12_000;
const PORT_COUNT = 7_500;

async function listenIfFree(port: number): Promise<Server | undefined> {
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    if (errorCode(error) !== 'EADDRINUSE') throw error;
    return undefined;
  }
}

/**
 * Below the range that the system hands out, so the port stays free across a restart.
 * Tests run side by side, so a twin port is held until this process ends: it keeps
 * the others off the port while nothing listens there.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = FIRST_PORT + randomInt(PORT_COUNT);
    const twin = await listenIfFree(port + PORT_COUNT);
    if (!twin) continue;
    twin.unref();
    const probe = await listenIfFree(port);
    if (!probe) continue;
    await once(probe.close(), 'close');
    return port;
  }
}
