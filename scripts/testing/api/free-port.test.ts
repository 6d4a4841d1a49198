import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, it } from 'vitest';
import { freePort } from './free-port';

it('never hands out a port twice, although nothing listens on it yet', async () => {
  const ports = new Set();
  for (let call = 0; call < 500; call += 1) ports.add(await freePort());
  expect(ports.size).toBe(500);
});

it('leaves the port free for its caller', async () => {
  const port = await freePort();
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  expect(server.address()).toMatchObject({ port });
  await once(server.close(), 'close');
});
