import { spawn } from 'node:child_process';
import { readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { localSetUp } from '#testing/api/local-database';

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
  await expect.poll(() => local.send(), { timeout: 90_000 }).toBe(201);
  await adopting.stop('SIGKILL');
  process.kill(local.mongod(), 'SIGKILL');

  const last = await local.serve();
  expect(await local.count()).toBeGreaterThanOrEqual(2);
  await last.stop();
  expect(local.mongod()).toBeUndefined();
  const log = readFileSync(join(local.dbPath, '../mongod.log'), 'utf8');
  expect(log.match(/"MongoDB starting"/g)).toHaveLength(3);
});

it(
  'serves commands and a server that all start at once, in a long and odd folder',
  { tags: 'release' },
  async () => {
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
  },
);

it('does not keep the server from stopping when it is frozen', { tags: 'release' }, async () => {
  const local = await localSetUp();
  const server = await local.serve();
  process.kill(local.mongod(), 'SIGSTOP');
  let code;
  void server.stop().then((exitCode) => (code = exitCode));
  await expect.poll(() => code, { timeout: 60_000 }).toBe(0);
  expect(server.logs()).toContain('frozen');
});

it.each(['linux', 'win32'])(
  'on %s, takes no stranger for mongod or for the holder of a lock',
  { tags: 'release' },
  async (platform) => {
    const local = await localSetUp();
    const pretend = join(local.root, 'pretend.cjs');
    writeFileSync(pretend, `Object.defineProperty(process, 'platform', { value: '${platform}' });`);
    local.env.NODE_OPTIONS = `--require ${pretend}`;
    expect((await local.cli('partner', 'list')).code).toBe(0);

    const stranger = spawn(process.execPath, [
      '-e',
      'setTimeout(() => {}, 200_000)',
      '--',
      '--dbpath',
      '/srv/other',
    ]);
    onTestFinished(() => void stranger.kill());
    writeFileSync(join(local.dbPath, 'mongod.lock'), `${stranger.pid}\n`);
    const mark = join(local.dbPath, `../run/lock-${stranger.pid}-left`);
    writeFileSync(mark, '');
    utimesSync(mark, new Date(Date.now() - 20_000), new Date(Date.now() - 20_000));

    let result;
    void local.cli('partner', 'list').then((finished) => (result = finished));
    await expect.poll(() => result, { timeout: 60_000 }).toMatchObject({ code: 0, stderr: '' });
    expect([local.mongod(), stranger.exitCode, stranger.signalCode]).toEqual([
      undefined,
      null,
      null,
    ]);
    expect(readFileSync(join(local.dbPath, '../mongod.log'), 'utf8')).toContain(
      'Terminating via shutdown command',
    );
  },
);
