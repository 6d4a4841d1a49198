import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';

const CONNECTIONS = 32;

export interface Load {
  port: number;
  /** The whole HTTP request for each number from 0. */
  request(index: number): string;
  status: number;
  count: number;
}

/** Returns a function that takes the bytes as they come and gives the status of a whole answer. */
function answerReader(): (chunk: Buffer) => number | undefined {
  let head = '';
  let status = 0;
  let missing: number | undefined;
  return (chunk) => {
    if (missing === undefined) {
      head += chunk.toString('latin1');
      const bodyStart = head.indexOf('\r\n\r\n') + 4;
      if (bodyStart < 4) return undefined;
      status = Number(head.slice(9, 12));
      missing = bodyStart + Number(/content-length: (\d+)/i.exec(head)?.[1]) - head.length;
      head = '';
    } else missing -= chunk.length;
    if (missing > 0) return undefined;
    missing = undefined;
    return status;
  };
}

/**
 * Sends `count` requests to loopback over keep-alive connections; gives requests a second.
 * Raw sockets, because an HTTP client in Node is slower than the servers being compared.
 */
export async function requestsPerSecond(load: Load): Promise<number> {
  let sent = 0;
  const started = performance.now();
  const drive = async (): Promise<void> => {
    const socket = connect({ host: '127.0.0.1', port: load.port, noDelay: true, timeout: 30_000 });
    const read = answerReader();
    const sendNext = (): unknown =>
      sent < load.count ? socket.write(load.request(sent++)) : socket.end();
    socket.on('timeout', () => socket.destroy(new Error('The server stopped answering.')));
    socket.on('data', (chunk) => {
      const status = read(chunk);
      if (status === load.status) sendNext();
      else if (status) socket.destroy(new Error(`Expected ${load.status}, got ${status}.`));
    });
    sendNext();
    await once(socket, 'close');
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, drive));
  if (sent < load.count) throw new Error('The server closed its connections early.');
  return load.count / ((performance.now() - started) / 1000);
}

export function residentMegabytes(pid: number | undefined): number {
  return (Number(String(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]))) * 1024) / 1e6;
}
