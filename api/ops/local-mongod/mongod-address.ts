import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync } from 'node:fs';
import { connect, type NetConnectOpts } from 'node:net';
import { join } from 'node:path';
import { OperatorError } from '#platform/operator-error';

export interface MongodAddress {
  /** The host part of a connection string. */
  host: string;
  mongodArgs: string[];
  socket: NetConnectOpts;
}

/** Socket paths end at about 100 bytes, and mongod splits `--bind_ip` at commas. */
const USABLE_FOLDER = /^[\w./-]{1,85}$/;

function privateTempFolder(name: string): string {
  // Not TMPDIR: it may be long too, and may differ between the server and a command.
  const folder = `/tmp/reduta-${name}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  if (stats.isDirectory() && stats.uid === process.getuid?.() && !(stats.mode & 0o077)) {
    return folder;
  }
  throw new OperatorError(`${folder} must be a folder that only this user can open. Remove it.`);
}

/** The same for every process that uses `runFolder`: a private socket, or loopback on Windows. */
export function mongodAddress(runFolder: string): MongodAddress {
  const digest = createHash('sha256').update(runFolder).digest();
  if (process.platform === 'win32') {
    const port = 30_000 + (digest.readUInt16BE() % 10_000);
    return {
      host: `127.0.0.1:${port}`,
      mongodArgs: ['--bind_ip', '127.0.0.1', '--port', String(port)],
      socket: { host: '127.0.0.1', port },
    };
  }
  const folder = USABLE_FOLDER.test(runFolder)
    ? runFolder
    : privateTempFolder(digest.toString('hex', 0, 10));
  const path = join(folder, 'mongod.sock');
  return {
    host: encodeURIComponent(path),
    mongodArgs: ['--bind_ip', path, '--nounixsocket'],
    socket: { path },
  };
}

export function isListening({ socket }: MongodAddress): Promise<boolean> {
  return new Promise((resolve) => {
    const connection = connect(socket, () => {
      connection.destroy();
      resolve(true);
    }).on('error', () => resolve(false));
  });
}
