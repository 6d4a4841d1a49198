/** @module-tag slow */
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { openStore } from '#testing/api/backup-rig';
import { canMountDisks, smallDisk } from '#testing/api/small-disk';
import { startStaffApp } from '#testing/api/staff-app';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { insertUser } from '../auth/accounts';
import { parseConfig } from '../app/config';
import { CURRENT_FORMAT, openDatabase } from '../app/database';
import { erasePerson } from '../enquiries/person';
import { createLog } from '#platform/log';
import { DAY, HOUR } from '#platform/time';
import { backUp } from './backup';
import { readHeader } from './backup-file';
import { startDailyBackups, updateBackups } from './daily';
import { listBackups } from './folder';

afterEach(() => vi.useRealTimers());
const pass = (milliseconds) => vi.setSystemTime(Date.now() + milliseconds);

it('makes one backup a day among several processes, and keeps each for 30 days', async () => {
  const { database, folder, add } = await openStore();
  const tend = () => Promise.all([1, 2, 3].map(() => updateBackups(database, folder)));
  await tend();
  expect(await listBackups(folder)).toEqual([]);

  await add();
  writeFileSync(join(folder, 'reduta-2020-01-01.gz'), "the operator's own");
  await tend();
  const [first] = await listBackups(folder);
  expect([statSync(folder).mode & 0o777, statSync(first.path).mode & 0o777]).toEqual([
    0o700, 0o600,
  ]);
  pass(23 * HOUR);
  await tend();
  expect(await listBackups(folder)).toEqual([first]);

  writeFileSync(`${first.path}.123.partial`, 'of a killed server');
  pass(HOUR);
  await tend();
  pass(28 * DAY);
  await tend();
  expect(await listBackups(folder)).toMatchObject([{}, {}, first]);
  pass(DAY);
  await tend();
  expect(await listBackups(folder)).toHaveLength(3);
  expect(readdirSync(folder)).not.toContain(basename(first.path));
  expect(readdirSync(folder)).toContain('reduta-2020-01-01.gz');
});

it('raises an alarm while the last backup is overdue, unless backups are off', async () => {
  const { database, folder, add, alarms, under } = await openStore();
  await add({ deliveries: {} });
  await updateBackups(database, folder);
  pass(25 * HOUR);
  expect(await alarms()).toEqual([]);
  pass(2 * HOUR);
  expect(await alarms()).toMatchObject([{ kind: 'missing_backup' }]);
  expect(await alarms(under({ BACKUP_DIR: 'Off' }))).toEqual([]);
  await updateBackups(database, folder);
  expect(await alarms()).toEqual([]);
});

function runDaily(store) {
  const log = createLog('silent', { write: () => undefined });
  const daily = startDailyBackups({ ...store, log }, store.folder);
  onTestFinished(daily.stop);
  return () => {
    daily.wake();
    return store.alarms();
  };
}

it('raises an alarm while the folder cannot be written, and erases all the same', async () => {
  const store = await openStore();
  await Promise.all([store.add(), store.add({ contact: { email: 'ola@example.com' } })]);
  writeFileSync(store.folder, 'a file in the way');
  const alarms = runDaily(store);
  await expect
    .poll(alarms)
    .toEqual([{ kind: 'failed_backup', reason: expect.stringContaining('EEXIST') }]);
  expect((await erasePerson(store, 'ola@example.com', 'anna')).messages).toBe(1);

  rmSync(store.folder);
  await expect.poll(alarms).toEqual([]);
  expect(await listBackups(store.folder)).toHaveLength(1);
  expect(readFileSync(join(store.folder, 'deletions.txt'), 'utf8')).toContain('contact_messages');
});

it.runIf(canMountDisks())('leaves room on the disk, and raises an alarm instead', async () => {
  const disk = smallDisk(4);
  const store = await openStore({ BACKUP_DIR: disk.folder });
  await store.add();
  writeFileSync(join(disk.folder, 'other'), Buffer.alloc(2.5e6));
  const alarms = runDaily(store);
  await expect.poll(alarms).toMatchObject([{ reason: expect.stringContaining('no space') }]);
  await expect.poll(() => readdirSync(disk.folder)).toEqual(['other']);
  rmSync(join(disk.folder, 'other'));
  await expect.poll(alarms).toEqual([]);
});

it('keeps the last backup of a lost database, as an alarm, until that very one is restored', async () => {
  const store = await openStore();
  const tend = () => updateBackups(store.database, store.folder);
  for (let day = 0; day < 2; day++) {
    pass(DAY);
    await store.add({ deliveries: {} });
    await tend();
  }
  const [last, older] = await listBackups(store.folder);
  await store.lose();
  await store.restore(older.path);
  await expect(backUp(store.database, last.path)).rejects.toThrow('another database');
  pass(31 * DAY);
  await tend();
  await tend();
  expect(await listBackups(store.folder)).toMatchObject([{}, last]);
  expect(await store.alarms()).toEqual([{ kind: 'unrestored_backup', file: basename(last.path) }]);

  await store.restore(last.path);
  pass(HOUR);
  await tend();
  await tend();
  expect(await store.alarms()).toEqual([]);
  const backups = await listBackups(store.folder);
  await store.lose();
  const { counts } = await store.restore(backups[0].path);
  expect([backups.length, counts.contact_messages.added]).toEqual([2, 2]);
  expect(await store.alarms()).toEqual([]);
});

it('deletes the last backup only once there is a newer one', async () => {
  const { database, folder, add } = await openStore();
  await add();
  await updateBackups(database, folder);
  const [first] = await listBackups(folder);
  pass(40 * DAY);
  await expect(updateBackups(database, folder, { signal: AbortSignal.abort() })).rejects.toThrow();
  expect(await listBackups(folder)).toEqual([first]);

  await updateBackups(database, folder);
  await updateBackups(database, folder);
  expect((await listBackups(folder)).map(({ path }) => path === first.path)).toEqual([false]);
});

it('mends a torn list of deletions, and drops its lines after 24 months', async () => {
  const { database, folder } = await openStore();
  const list = join(folder, 'deletions.txt');
  await database.recordDeletions('users', ['a']);
  appendFileSync(list, '\r\nusers cut-sho');
  await database.recordDeletions('users', ['b']);
  await database.deletions.deleteMany({});
  await updateBackups(database, folder);
  expect(readFileSync(list, 'utf8').trim().split('\n').sort()).toEqual(
    await database.deletions.distinct('_id'),
  );
  expect(await database.deletions.countDocuments()).toBe(2);

  pass(732 * DAY);
  await updateBackups(database, folder);
  expect(readFileSync(list, 'utf8')).toBe('');
});

it('backs up once before a migration, and does not migrate without that', async () => {
  const { database, folder, settings, add } = await openStore();
  await add();
  const format = async () => (await database.meta.findOne({ _id: 'format' })).version;
  await database.meta.updateOne({ _id: 'format' }, { $set: { version: 1 } });
  const said = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => said.mockRestore());
  async function start() {
    const opened = await openDatabase(parseConfig(settings));
    await opened.ready().finally(opened.close);
  }

  writeFileSync(folder, 'a file in the way');
  await expect(start()).rejects.toThrow(/Cannot write .* before upgrading .* BACKUP_DIR/);
  expect(await format()).toBe(1);

  rmSync(folder);
  mkdirSync(folder);
  await Promise.all([start(), start()]);
  const backups = await listBackups(folder);
  expect([await format(), (await readHeader(backups[0].path)).format]).toEqual([CURRENT_FORMAT, 1]);
  expect(said.mock.calls).toEqual([[expect.stringContaining(backups[0].path)]]);
});

it('never replaces a backup of another database, until that has been restored', async () => {
  const [old, fresh] = [await openStore(), await openStore()];
  await old.add();
  const path = await old.backUp();
  const before = readFileSync(path);
  await insertUser(fresh.database, { username: 'anna' });

  await expect(backUp(fresh.database, path)).rejects.toThrow('a backup of another database');
  expect(readFileSync(path)).toEqual(before);
  await fresh.restore(path);
  expect(await backUp(fresh.database, path)).toBe(1);
});

it('shows an admin the time of the last backup', async () => {
  const app = await startStaffApp({ BACKUP_DIR: temporaryFolder() });
  onTestFinished(app.stop);
  const storage = async () => (await app.anna.get('/storage')).body;
  await updateBackups(app.database, app.config.backupDir);
  await expect
    .poll(storage)
    .toMatchObject({ lastBackupAt: expect.any(String), backsUpDaily: true });
  const [{ path }] = await listBackups(app.config.backupDir);
  expect((await storage()).lastBackupAt).toBe((await readHeader(path)).madeAt.toISOString());
});
