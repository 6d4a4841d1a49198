import { once } from 'node:events';
import net from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { emptyDatabase } from '#testing/api/test-database';
import { createDatabase } from './database';
import { isOutage } from './errors';

/** Both ends of the one pooled socket of a client, which reaches the real mongod through a relay. */
async function connectThroughRelay() {
  const { uri, drop } = await emptyDatabase();
  const target = new URL(uri);
  const accepted: net.Socket[] = [];
  const relay = net.createServer((socket) => {
    accepted.push(socket);
    const upstream = target.port
      ? net.connect(Number(target.port), target.hostname)
      : net.connect(decodeURIComponent(target.hostname));
    socket.on('error', () => {}).on('close', () => upstream.destroy());
    socket.pipe(upstream).pipe(socket);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  const opened = vi.spyOn(net, 'createConnection');
  const address = `mongodb://127.0.0.1:${relay.address().port}${target.pathname}`;
  const database = createDatabase({ collections: {}, migrations: [] }, address, {});
  onTestFinished(async () => {
    opened.mockRestore();
    await database.close();
    relay.close();
    await drop();
  });
  await database.connect();

  const ping = () => database.db.command({ ping: 1 });
  // The driver's monitor connects first, and its pool after that.
  const sockets = opened.mock.results.map(({ value }) => value);
  const ours = sockets.findLast(({ remotePort }) => remotePort === relay.address().port);
  const theirs = accepted.find(({ remotePort }) => remotePort === ours.localPort);
  return { ping, ours, theirs };
}

it.for([
  ['has reset the connection', ({ theirs }) => theirs.resetAndDestroy()],
  [
    'has just hung up',
    async ({ ours, theirs }) => {
      theirs.end();
      await once(ours, 'end');
    },
  ],
  [
    'has hung up and the socket is closing',
    async ({ ours, theirs }) => {
      theirs.end();
      await once(ours, 'finish');
      await nextTurn();
    },
  ],
])('reports an outage, and recovers, when mongod %s', async ([, hangUp]) => {
  const connection = await connectThroughRelay();
  await hangUp(connection);
  await expect(connection.ping()).rejects.toSatisfy(isOutage);
  await expect(connection.ping()).resolves.toMatchObject({ ok: 1 });
});
