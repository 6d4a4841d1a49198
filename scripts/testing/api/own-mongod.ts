import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { expect, onTestFinished } from 'vitest';
import { findMongod } from '#api/ops/local-mongod/find-mongod';
import { freePort } from './free-port';

export const SLOW_POLL = { timeout: 90_000, interval: 250 };

async function adminCommand(uri: string, document) {
  const client = new MongoClient(uri, { directConnection: true });
  try {
    return await client.db('admin').command(document);
  } finally {
    await client.close();
  }
}

/** While paused, writes are visible in memory but never reach the disk. */
export async function pauseJournal(uri: string, paused = true) {
  const name = 'pauseJournalFlusherBeforeFlush';
  const { count } = await adminCommand(uri, {
    configureFailPoint: name,
    mode: paused ? 'alwaysOn' : 'off',
  });
  if (!paused) return;
  await adminCommand(uri, { waitForFailPoint: name, timesEntered: count + 1, maxTimeMS: 30_000 });
}

/** A mongod on a loopback port, for a test that kills or freezes it. It starts only when told. */
export async function ownMongod(extraArgs: string[] = []) {
  const binary = await findMongod(process.env.MONGOD_BIN);
  const dbPath = await mkdtemp(join(tmpdir(), 'reduta-faults-'));
  const port = await freePort();
  const host = `127.0.0.1:${port}`;
  const args = ['--dbpath', dbPath, '--port', String(port), '--bind_ip', '127.0.0.1'];
  const options = [
    ['--nounixsocket', '--wiredTigerCacheSizeGB', '0.25'],
    ['--setParameter', 'enableTestCommands=1'],
    extraArgs,
  ].flat();
  let child;

  const command = (document) => adminCommand(`mongodb://${host}`, document);
  async function kill() {
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
  onTestFinished(async () => {
    await kill();
    await rm(dbPath, { recursive: true, force: true });
  });

  return {
    host,
    command,
    kill,
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    async start() {
      child = spawn(binary, [...args, ...options], { stdio: 'ignore' });
      await expect.poll(() => command({ ping: 1 }), SLOW_POLL).toMatchObject({ ok: 1 });
    },
  };
}

/** Three running members with a primary. */
export async function ownReplicaSet() {
  const members = await Promise.all([1, 2, 3].map(() => ownMongod(['--replSet', 'rs'])));
  await Promise.all(members.map((member) => member.start()));
  await members[0].command({
    replSetInitiate: {
      _id: 'rs',
      settings: { heartbeatIntervalMillis: 500 },
      members: members.map(({ host }, _id) => ({ _id, host })),
    },
  });
  const findPrimary = async () => {
    const hellos = await Promise.all(members.map((member) => member.command({ hello: 1 })));
    const ready = hellos.every((hello) => hello.isWritablePrimary || hello.secondary);
    return ready ? members[hellos.findIndex((hello) => hello.isWritablePrimary)] : undefined;
  };
  await expect.poll(findPrimary, SLOW_POLL).toBeDefined();
  const uri = `mongodb://${members.map(({ host }) => host).join()}/enquiries?replicaSet=rs`;
  return { members, findPrimary, uri };
}
