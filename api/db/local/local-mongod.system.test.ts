import { realpathSync, statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { enquiry } from '../../testing/enquiry';
import { freePort } from '../../testing/free-port';
import { runCli, serve } from '../../testing/reduta-process';
import { runningMongod, stopMongod } from './mongod-process';

async function localSetUp(folder = 'data') {
  const root = realpathSync(await mkdtemp(join(tmpdir(), 'reduta-local-')));
  const env = { DATA_DIR: join(root, folder), PORT: String(await freePort()) };
  const dbPath = join(env.DATA_DIR, 'db');
  const servers = [];
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.stop()));
    await stopMongod(dbPath);
    await rm(root, { recursive: true });
  });
  return {
    dbPath,
    cli: (...args) => runCli(args, env),
    mongod: () => runningMongod(dbPath),
    serve: async () => servers[servers.push(await serve(env)) - 1],
    async send() {
      const headers = { 'Content-Type': 'application/json' };
      const request = { method: 'POST', headers, body: JSON.stringify(enquiry()) };
      return (await fetch(`http://127.0.0.1:${env.PORT}/api/contact`, request)).status;
    },
    count: async () =>
      JSON.parse((await runCli(['messages', 'export', '--format', 'json'], env)).stdout).length,
  };
}

it('is private, shared with commands, stops with the server and keeps its data', async () => {
  const local = await localSetUp();
  const server = await local.serve();
  expect(await local.send()).toBe(201);
  const pid = local.mongod();
  expect([await local.count(), local.mongod()]).toEqual([1, pid]);
  expect(statSync(join(local.dbPath, '../run')).mode & 0o777).toBe(0o700);

  expect(await server.stop('SIGINT')).toBe(0);
  expect(local.mongod()).toBeUndefined();
  expect([await local.count(), local.mongod()]).toEqual([1, undefined]);
});

it('comes back after the server, mongod or both are killed', async () => {
  const local = await localSetUp();
  const killed = await local.serve();
  expect(await local.send()).toBe(201);
  await killed.stop('SIGKILL');

  const adopting = await local.serve();
  process.kill(local.mongod(), 'SIGKILL');
  await expect.poll(local.send, { timeout: 90_000 }).toBe(201);
  await adopting.stop('SIGKILL');
  process.kill(local.mongod(), 'SIGKILL');

  const last = await local.serve();
  expect(await local.count()).toBeGreaterThanOrEqual(2);
  await last.stop();
  expect(local.mongod()).toBeUndefined();
});

it('serves commands and a server that all start at once, in a long and odd folder', async () => {
  const local = await localSetUp(`zażółć, gęślą ${'x'.repeat(120)}`);
  const names = ['a', 'b', 'c', 'd'];
  const [server, ...results] = await Promise.all([
    local.serve(),
    ...names.map((name) => local.cli('partner', 'add', name, '--origin', `${name}.example`)),
  ]);
  expect(results.map(({ code, stderr }) => [code, stderr])).toEqual(names.map(() => [0, '']));
  expect(await local.send()).toBe(201);
  await server.stop();
  expect((await local.cli('partner', 'list')).stdout.trim().split('\n')).toHaveLength(4);
  expect(local.mongod()).toBeUndefined();
});
