import { IncomingMessage, type RequestListener } from 'node:http';
import type { Socket } from 'node:net';

// Two ways in which a few bytes on the wire cost far more in memory. No browser or proxy does either.

const FREE_PIECES = 512;
const MIN_BYTES_A_PIECE = 256;
const MAX_PIPELINED = 16;

/** Hangs up on a body sent in crumbs: Node keeps an object of some 200 bytes for each piece. */
export class LimitedRequest extends IncomingMessage {
  private pieces = 0;
  private bytes = 0;

  override push(piece: Buffer | null): boolean {
    this.pieces++;
    this.bytes += piece?.length ?? 0;
    if (this.pieces <= FREE_PIECES + this.bytes / MIN_BYTES_A_PIECE) return super.push(piece);
    this.socket.destroy();
    return false;
  }
}

/** Hangs up on a client that keeps asking without reading, since each answer waits in memory. */
export function limitPipelining(handle: RequestListener): RequestListener {
  const unanswered = new WeakMap<Socket, number>();
  const count = (socket: Socket, change: number): number => {
    const total = (unanswered.get(socket) ?? 0) + change;
    unanswered.set(socket, total);
    return total;
  };

  return (request, response) => {
    const { socket } = request;
    if (count(socket, 1) > MAX_PIPELINED) {
      socket.destroy();
      return;
    }
    response.once('finish', () => count(socket, -1));
    handle(request, response);
  };
}
