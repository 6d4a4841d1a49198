/** @module-tag release */
import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { enquiry } from '#testing/api/enquiry';
import { localSetUp } from '#testing/api/local-database';
import { pauseJournal } from '#testing/api/own-mongod';

const FORM = 'application/x-www-form-urlencoded';
const times = (count, task) => Promise.all(Array.from({ length: count }, task));

async function smallServer() {
  const local = await localSetUp('data', { NODE_OPTIONS: '--max-old-space-size=256' });
  await local.serve();
  return {
    ...local,
    async post(path, type, body) {
      const headers = { 'Content-Type': type };
      const response = await fetch(local.url + path, { method: 'POST', headers, body });
      return { status: response.status, size: (await response.arrayBuffer()).byteLength };
    },
    /** Sends the bytes on each of several connections, reads nothing, and expects a hang-up. */
    async sendRaw(connections, bytes) {
      const sockets = await times(connections, async () => {
        const socket = connect(Number(local.env.PORT), '127.0.0.1').on('error', () => undefined);
        await once(socket, 'connect');
        return socket;
      });
      onTestFinished(() => sockets.forEach((socket) => socket.destroy()));
      for (const socket of sockets) socket.write(bytes);
      // A client that does not read learns of a hang-up only by writing. Empty lines are ignored.
      const stillOpen = () =>
        sockets.filter((socket) => !socket.destroyed && (socket.write('\r\n'), true));
      await expect.poll(() => stillOpen().length).toBe(0);
    },
    async expectAlive() {
      await expect.poll(() => local.send(), { timeout: 30_000 }).toBe(201);
    },
  };
}

it('answers native posts full of markup with small pages', async () => {
  const server = await smallServer();
  for (const [length, status] of [
    [1_040_000, 413],
    [130_000, 400],
  ]) {
    const body = `message=${'<'.repeat(length)}`;
    for (const answer of await times(24, () => server.post('/api/contact', FORM, body))) {
      expect(answer.status).toBe(status);
      expect(answer.size).toBeLessThan(200_000);
    }
  }
  await server.expectAlive();
});

it('holds no parsed body while the disk keeps requests waiting', async () => {
  const server = await smallServer();
  const junk = Array(42_000).fill({});
  const categories = { necessary: true, functional: false, analytics: false, marketing: false };
  const receipt = { id: 'receipt-1', categories, revision: 1, gpc: false, timestamp: new Date() };
  await pauseJournal(server.uri());
  for (const [path, fields] of [
    ['/api/contact', enquiry()],
    ['/api/consent', receipt],
  ]) {
    const body = JSON.stringify({ ...fields, junk });
    const answers = await times(250, () => server.post(path, 'application/json', body));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([503]));
  }
  await pauseJournal(server.uri(), false);
  await server.expectAlive();
});

it('survives bodies sent a byte at a time', async () => {
  const server = await smallServer();
  const head = `POST /api/contact HTTP/1.1\r\nHost: a\r\nContent-Type: ${FORM}\r\nTransfer-Encoding: chunked`;
  await server.sendRaw(40, `${head}\r\n\r\n${'1\r\nx\r\n'.repeat(400_000)}`);
  await server.expectAlive();
});

it('survives a client that asks for many pages and reads none', async () => {
  const server = await smallServer();
  const post = `POST /api/contact HTTP/1.1\r\nHost: a\r\nContent-Type: ${FORM}\r\nContent-Length: 3\r\n\r\na=b`;
  await server.sendRaw(12, post.repeat(500));
  await server.expectAlive();
});
