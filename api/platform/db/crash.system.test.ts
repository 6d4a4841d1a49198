/** @module-tag release */
import { MongoClient } from 'mongodb';
import { expect, it, onTestFinished } from 'vitest';
import { localSetUp } from '#testing/api/local-database';
import { FAIL_ON_HANG_UP } from './connection';
import { isOutage } from './errors';

it('takes a write to the socket of a dead mongod for an outage', async () => {
  const { serve, uri, mongod } = await localSetUp();
  await serve();
  const client = new MongoClient(uri(), { ...FAIL_ON_HANG_UP, retryReads: false });
  onTestFinished(() => client.close());
  const read = () => client.db().collection('meta').findOne();
  await read();

  process.kill(mongod(), 'SIGKILL');
  // Blocks, so that the driver cannot see the socket close before it writes.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
  await expect(read()).rejects.toSatisfy(isOutage);
});

it('has doctor count every message after a crash', async () => {
  const { serve, send, cli, mongod } = await localSetUp();
  const server = await serve();
  expect([await send(), await send(), await send()]).toEqual([201, 201, 201]);
  await server.stop('SIGKILL');
  process.kill(mongod(), 'SIGKILL');
  await expect.poll(mongod).toBeUndefined();
  expect((await cli('doctor')).stdout).toMatch(/^OK +Database .*; 3 message/m);
});
