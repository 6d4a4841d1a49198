import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { dataClient, readKey } from './data-client';

const asked = [];
const server = createServer(({ url }, response) => {
  asked.push(url);
  const status = Number(url.split('/').at(-1));
  response.writeHead(status).end(JSON.stringify({ message: url }));
});
const key = (...segments) => [`http://127.0.0.1:${server.address().port}`, ...segments];
const timesAsked = (url) => asked.filter((each) => each === url).length;

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close().closeAllConnections());

it('reads the URL that the key spells, once: nothing goes stale', async () => {
  for (let read = 0; read < 2; read++) {
    const answer = await dataClient.fetchQuery({ queryKey: key('api', 200) });
    expect(answer).toEqual({ message: '/api/200' });
  }
  expect(timesAsked('/api/200')).toBe(1);
});

it("fails with the status and the server's message, and does not retry", async () => {
  await expect(dataClient.fetchQuery({ queryKey: key(503) })).rejects.toThrow('503: /503');
  expect(timesAsked('/503')).toBe(1);
});

it('gives null for a 401 only when asked to', async () => {
  expect(await readKey(key(401), { on401: 'null' })).toBeNull();
  await expect(readKey(key(401))).rejects.toThrow('401: /401');
});
