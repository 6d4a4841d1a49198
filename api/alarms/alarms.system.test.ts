/** @module-tag release */
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { localSetUp } from '#testing/api/local-database';
import { SLOW_POLL, pauseJournal } from '#testing/api/own-mongod';
import { startProduct } from '#testing/api/product';
import { runCli } from '#testing/api/reduta-process';
import { canMountDisks, smallDisk } from '#testing/api/small-disk';
import { startSmtpReceiver } from '#testing/api/smtp-receiver';
import { logIn, PASSWORD, storedMessage } from '#testing/api/staff-app';
import { parseConfig } from '../app/config';
import { listBackups } from '../backups/folder';
import { fromNow, HOUR, MINUTE } from '#platform/time';

const minutesAgo = (minutes) => fromNow(-minutes * MINUTE);

/** What each of the three places says: the log's errors, doctor's failures and the panel's alarms. */
async function watch({ url, env }, logs) {
  await runCli(['user', 'add', 'anna', '--password-stdin'], env, { input: PASSWORD });
  const anna = await logIn(url, 'anna');
  return {
    logged: () =>
      logs()
        .match(/(?<="level":"error".*"alarm":")[^"]+/g)
        ?.sort() ?? [],
    failures: async () =>
      (await runCli(['doctor'], env)).stdout.match(/^FAIL +(Database|Deliveries|Disk).*/gm) ?? [],
    panel: async () => (await anna.get('/alarms')).body.alarms,
    ready: async () => (await fetch(`${url}/readyz`)).status,
  };
}

it('tells of late staff mail and of stuck workers, and of their end', async () => {
  const smtp = await startSmtpReceiver();
  const product = await startProduct({ env: smtp.env });
  onTestFinished(() => product.stop().then(smtp.stop));
  const { logged, failures, panel, ready } = await watch(product, product.logs);
  const messages = product.db.collection('contact_messages');
  const add = (minutes, deliveries, fields = {}) =>
    messages.insertOne(
      storedMessage(parseConfig({}), { createdAt: minutesAgo(minutes), deliveries, ...fields }),
      { ignoreUndefined: true },
    );
  const retrying = (minutes) => ({
    state: 'pending',
    attempts: 9,
    queuedAt: minutesAgo(minutes),
    dueAt: fromNow(HOUR),
    lastError: 'ECONNREFUSED',
  });
  const sent = { state: 'sent', attempts: 1, queuedAt: minutesAgo(30) };

  await add(10, { staff: retrying(10) });
  await add(16, { staff: retrying(16) }, { status: 'done' });
  expect([await panel(), await failures()]).toEqual([[], []]);

  await add(16, { staff: retrying(16) });
  await add(16, { staff: retrying(0) });
  await add(30, { staff: sent, webhook: { ...retrying(30), dueAt: minutesAgo(6) } });
  await add(30, {
    staff: sent,
    reminder: { ...retrying(30), leaseId: 'a', leasedAt: minutesAgo(13) },
  });
  expect(await panel()).toEqual([
    { kind: 'late_mail', count: 2 },
    { kind: 'stuck_worker', channel: 'webhook', label: 'Webhook (CRM lub czat)' },
    { kind: 'stuck_worker', channel: 'reminder', label: 'Przypomnienie dla zespołu' },
  ]);
  expect((await failures()).join('\n')).toMatch(
    /15 minutes late for 2 .*\n.*webhook .*stuck.*\n.*reminder/,
  );
  await expect
    .poll(logged, SLOW_POLL)
    .toEqual(['late_mail', 'stuck_worker reminder', 'stuck_worker webhook']);
  expect(await ready()).toBe(200);

  await messages.updateMany({}, { $set: { status: 'done' } });
  expect(await panel()).toEqual([]);
  await expect.poll(product.logs, SLOW_POLL).toContain('alarm is over');
  expect(logged()).toHaveLength(3);
});

it('tells of a disk that stalls while reads still work', async () => {
  const local = await localSetUp();
  const server = await local.serve();
  const { logged, failures, panel, ready } = await watch(local, server.logs);
  await pauseJournal(local.uri());
  expect(await Promise.all([panel(), failures(), ready()])).toEqual([
    [{ kind: 'stalled_writes' }],
    [expect.stringContaining('confirms no write')],
    200,
  ]);
  await expect.poll(logged, SLOW_POLL).toEqual(['stalled_writes']);
});

it.runIf(canMountDisks())(
  'tells of a disk that fills, and recovers once there is room',
  async () => {
    const disk = smallDisk(1500);
    const local = await localSetUp('data', { DATA_DIR: disk.folder });
    const server = await local.serve();
    const { logged, failures, panel, ready } = await watch(local, server.logs);
    expect([await panel(), await local.send()]).toEqual([[], 201]);

    disk.leaveFree(600);
    expect(await panel()).toMatchObject([{ kind: 'low_disk' }]);
    expect([await failures(), await ready()]).toEqual([
      [expect.stringContaining('nearly full')],
      200,
    ]);
    await expect.poll(logged, SLOW_POLL).toEqual(['low_disk']);

    // A few kilobytes are enough for mongod to start, so nothing may free any later: neither a
    // backup that breaks off and is deleted, nor the spare journal files.
    await expect
      .poll(() => listBackups(join(disk.folder, 'backups')), SLOW_POLL)
      .toMatchObject([{ isPartial: false }]);
    process.kill(local.mongod(), 'SIGSTOP');
    const journal = join(local.dbPath, 'journal');
    for (const name of readdirSync(journal).filter((file) => /Preplog|Tmplog/.test(file)))
      rmSync(join(journal, name));
    disk.leaveFree(0);
    process.kill(local.mongod(), 'SIGKILL');
    await expect.poll(server.logs, SLOW_POLL).toMatch(/"error".*did not start.*short of space/);
    expect(await failures()).toEqual([expect.stringContaining('short of space')]);
    expect([await local.send(), (await fetch(local.url)).status]).toEqual([503, 200]);

    disk.leaveFree(1200);
    await expect.poll(() => local.send(), SLOW_POLL).toBe(201);
    expect(await local.count()).toBeGreaterThanOrEqual(2);
  },
);
