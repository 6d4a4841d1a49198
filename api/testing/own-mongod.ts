import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { expect } from 'vitest';
import { findMongod } from '../db/local/find-mongod';
import { freePort } from './free-port';

/** A mongod on a loopback port, for tests that kill or freeze it. It starts only when told. */
export async function ownMongod(extraArgs: string[] = []) {
  const binary = await findMongod(process.env.MONGOD_BIN);
  const dbPath = await mkdtemp(join(tmpdir(), 'reduta-faults-'));
  const port = await freePort();
  const host = `127.0.0.1:${port}`;
  const args = ['--dbpath', dbPath, '--port', String(port), '--bind_ip', '127.0.0.1'];
  const options = ['--nounixsocket', '--wiredTigerCacheSizeGB', '0.25', ...extraArgs];
  let child;

  async function command(document) {
    const client = new MongoClient(`mongodb://${host}/?directConnection=true`);
    try {
      return await client.db('admin').command(document);
    } finally {
      await client.close();
    }
  }
  async function kill() {
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  return {
    host,
    command,
    kill,
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    async start() {
      child = spawn(binary, [...args, ...options], { stdio: 'ignore' });
      await expect.poll(() => command({ ping: 1 }), { timeout: 90_000 }).toMatchObject({ ok: 1 });
    },
    async remove() {
      await kill();
      await rm(dbPath, { recursive: true, force: true });
    },
  };
}
