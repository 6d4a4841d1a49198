import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

export interface ApiProcess {
  url: string;
  restart(): Promise<void>;
  stop(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The built `reduta serve`, on a port of its own behind the development server. */
export async function startApi(publicUrl: string): Promise<ApiProcess> {
  const port = await freePort();
  const env = { ...process.env, HOST: '127.0.0.1', PORT: String(port), PUBLIC_URL: publicUrl };
  let child: ChildProcess | undefined;

  async function stop(): Promise<void> {
    if (child?.kill()) await once(child, 'exit');
  }

  async function restart(): Promise<void> {
    await stop();
    child = spawn(process.execPath, ['api/cli/reduta.js', 'serve'], { env, stdio: 'inherit' });
  }

  await restart();
  return { url: `http://127.0.0.1:${port}`, restart, stop };
}
