import type { Socket } from 'node:net';
import type { MongoClientOptions } from 'mongodb';
import { Connection } from 'mongodb/lib/cmap/connection.js';

/**
 * After a write that does not finish at once, the driver waits for `drain`. If mongod has just hung
 * up, that wait throws a bare socket error or never ends, which would stop deliveries for good.
 * Ending the wait lets the driver report its usual network error.
 */
class DrainOnClose extends Connection {
  constructor(socket: Socket, options: unknown) {
    super(socket, options);
    const drain = () => socket.emit('drain');
    socket.on('error', drain).on('close', drain);
  }
}

/** For every client. The option is internal to the driver, so only its patch releases are allowed. */
export const FAIL_ON_HANG_UP: MongoClientOptions & { connectionType: unknown } = {
  connectionType: DrainOnClose,
};
