import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { localSetUp } from '../../testing/local-database';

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
