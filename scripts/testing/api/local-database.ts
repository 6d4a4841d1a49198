import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { findMongod } from '#api/ops/local-mongod/find-mongod';
import { mongodAddress } from '#api/ops/local-mongod/mongod-address';
import { enquiry } from './enquiry';
import { freePort } from './free-port';
import { runCli, serve } from './reduta-process';

function runningMongod(dbPath: string) {
  try {
    const pid = Number(readFileSync(join(dbPath, 'mongod.lock'), 'utf8'));
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(dbPath) ? pid : undefined;
  } catch {
    return undefined;
  }
}

/** The built product on its default database, in a temporary folder, with fail points allowed. */
export async function localSetUp(folder = 'data', settings = {}) {
  const root = realpathSync(await mkdtemp(join(tmpdir(), 'reduta-local-')));
  const MONGOD_BIN = join(root, 'mongod');
  const binary = await findMongod(process.env.MONGOD_BIN);
  const script = `#!/bin/sh\nexec '${binary}' --setParameter enableTestCommands=1 "$@"\n`;
  writeFileSync(MONGOD_BIN, script, { mode: 0o755 });
  const PORT = String(await freePort());
  const env = {
    DATA_DIR: join(root, folder),
    PORT,
    MONGOD_BIN,
    CONTACT_RATE_LIMIT: '0',
    ...settings,
  };
  const dbPath = join(env.DATA_DIR, 'db');
  const url = `http://127.0.0.1:${PORT}`;
  const mongod = () => runningMongod(dbPath);
  const servers = [];
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    if (mongod()) process.kill(mongod(), 'SIGKILL');
    await expect.poll(mongod).toBeUndefined();
    await rm(root, { recursive: true });
  });

  return {
    root,
    env,
    url,
    dbPath,
    mongod,
    uri: () => `mongodb://${mongodAddress(join(env.DATA_DIR, 'run')).host}/reduta`,
    cli: (...args) => runCli(args, env),
    serve: async () => servers[servers.push(await serve(env)) - 1],
    async send(changes = {}) {
      const headers = { 'Content-Type': 'application/json' };
      const request = { method: 'POST', headers, body: JSON.stringify(enquiry(changes)) };
      return (await fetch(`${url}/api/contact`, request)).status;
    },
    count: async () =>
      JSON.parse((await runCli(['messages', 'export', '--format', 'json'], env)).stdout).length,
  };
}
