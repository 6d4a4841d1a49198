import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { MongoClient } from 'mongodb';
import { expect, it, onTestFinished } from 'vitest';
import {
  message,
  refusal,
  stagedIn,
  startWithMessages,
} from '../../../scripts/testing/api/backup-rig';
import { localSetUp } from '../../../scripts/testing/api/local-database';
import { runCli, spawnReduta } from '../../../scripts/testing/api/reduta-process';
import { canMountDisks, smallDisk } from '../../../scripts/testing/api/small-disk';
import { logIn, PASSWORD, staffClient } from '../../../scripts/testing/api/staff-app';
import { DAY, fromNow } from '../../platform/time';
import { CURRENT_FORMAT } from '../database';

it('restores a backup taken under load into an empty folder, whole and with its accounts', async () => {
  const source = await localSetUp();
  const file = join(source.root, 'kopia zapasowa.gz');
  await source.serve();
  await runCli(['user', 'add', 'anna', '--password-stdin'], source.env, { input: PASSWORD });
  await source.cli('partner', 'add', 'Izba', '--origin', 'izba.example');
  const client = new MongoClient(source.uri());
  onTestFinished(() => client.close());
  const odd = fc.sample(fc.string({ unit: 'binary', minLength: 20 }), { numRuns: 300, seed: 10 });
  const note = (text) => ({ id: 'note', author: 'anna', text, createdAt: new Date() });
  const earlier = [...odd, 'a\u2028b\r\n{"records":1}', '{"$date":0}'].map((text) =>
    message({ notes: [note(text)] }),
  );
  await client.db().collection('contact_messages').insertMany(earlier, { ignoreUndefined: true });
  const oldLogin = await logIn(source.url, 'anna');
  expect((await source.cli('doctor')).stdout).toMatch(/^WARN +Backup +none/m);

  let busy = true;
  const load = Array.from({ length: 4 }, async () => {
    while (busy) await source.send();
  });
  const backup = await source.cli('backup', file);
  busy = false;
  await Promise.all(load);
  expect([backup.code, statSync(file).mode & 0o777]).toEqual([0, 0o600]);
  expect((await source.cli('doctor')).stdout).toMatch(/^OK +Backup +the last was made at \d{4}-/m);

  const target = await localSetUp();
  expect(await target.cli('restore', file)).toMatchObject({ code: 0, stderr: '' });
  await target.serve();
  const restored = new MongoClient(target.uri());
  onTestFinished(() => restored.close());
  const all = await restored.db().collection('contact_messages').find().toArray();
  expect(all.slice(0, earlier.length)).toEqual(earlier);
  expect(all.length).toBeGreaterThan(earlier.length);
  expect((await staffClient(target.url, oldLogin.cookie).get('/session')).status).toBe(401);
  const anna = await logIn(target.url, 'anna');
  expect((await anna.get('/partners')).body.partners).toMatchObject([{ name: 'Izba' }]);
  expect((await anna.post('/messages/search', { text: 'zaneta' })).body.messages).not.toEqual([]);
});

it('refuses a truncated, damaged, foreign or newer file before it touches anything', async () => {
  const { cli, file, folder } = await startWithMessages(
    Array.from({ length: 200 }, () => message()),
  );
  await cli(['backup', file]);
  const whole = readFileSync(file);
  const lines = gunzipSync(whole)
    .toString()
    .split(/(?<=\n)/);
  const flipped = Buffer.from(whole);
  flipped[whole.length - 6] ^= 1;
  const newer = lines.with(0, lines[0].replace(`"${CURRENT_FORMAT}"`, '"999"'));
  const DATA_DIR = join(folder, 'never-made');

  for (const [content, cause] of [
    [whole.subarray(0, whole.length >> 1), 'truncated'],
    [whole.subarray(0, -1), 'truncated'],
    [flipped, 'damaged'],
    [gzipSync(lines.slice(0, -1).join('')), 'truncated'],
    [gzipSync(lines.toSpliced(5, 1).join('')), 'damaged'],
    [gzipSync(newer.join('')), 'format 999'],
    [gzipSync('{"id":1}\n'), 'not a Reduta backup'],
    ['id;email\r\n', 'not a Reduta backup'],
    ['', 'not a Reduta backup'],
  ]) {
    writeFileSync(file, content);
    expect(await runCli(['restore', file, '--yes'], { DATA_DIR })).toEqual(refusal(cause));
  }
  expect(await runCli(['restore', join(folder, 'absent')], { DATA_DIR })).toEqual(
    refusal('ENOENT'),
  );
  expect(await runCli(['restore', '/dev/stdin'], { DATA_DIR })).toEqual(refusal('ordinary file'));
  expect(existsSync(DATA_DIR)).toBe(false);
});

it('replaces data only with --yes, even that of a newer release, under a running server', async () => {
  const { cli, file, messages, db, url } = await startWithMessages();
  await cli(['backup', file]);
  const before = await messages.find().toArray();
  await messages.insertOne(message(), { ignoreUndefined: true });
  await db.collection('added_later').insertOne({});
  await db.collection('meta').updateOne({ _id: 'format' }, { $inc: { version: 1 } });

  expect(await cli(['restore', file])).toEqual(refusal('--yes'));
  expect(await messages.countDocuments()).toBe(2);
  expect((await cli(['restore', file, '--yes'])).code).toBe(0);
  expect(await messages.find().toArray()).toEqual(before);
  expect(await db.listCollections({ name: /added|restoring/ }).toArray()).toEqual([]);
  expect(await messages.indexes()).toContainEqual(expect.objectContaining({ unique: true }));
  expect([(await cli(['partner', 'list'])).code, (await fetch(`${url}/readyz`)).status]).toEqual([
    0, 200,
  ]);
});

it('backs an older format up as it is, and migrates it on restoring', async () => {
  const email = 'ola\ufe0f@example.com';
  const { cli, file, messages, db } = await startWithMessages([
    { ...message(), email, emailKey: email },
  ]);
  const format = async () => (await db.collection('meta').findOne({ _id: 'format' })).version;
  await db.collection('meta').updateOne({ _id: 'format' }, { $set: { version: 1 } });
  await cli(['backup', file]);
  expect(await format()).toBe(1);

  await cli(['restore', file, '--yes']);
  expect([await format(), (await messages.findOne()).emailKey]).toEqual([
    CURRENT_FORMAT,
    'ola@example.com',
  ]);
});

it('streams a database larger than its heap, and an interrupted restore changes nothing', async () => {
  const text = 'Zażółć gęślą jaźń. '.repeat(2500);
  const large = Array.from({ length: 2000 }, () => message({ message: text }));
  const { env, file, messages, db } = await startWithMessages(large);
  const small = { ...env, NODE_OPTIONS: '--max-old-space-size=64' };
  expect((await runCli(['backup', file], small)).code).toBe(0);
  await messages.deleteMany({ _id: { $ne: large[0]._id } });

  const staged = () => stagedIn(db);
  const { child, closed, output } = spawnReduta(['restore', file, '--yes'], small);
  await expect.poll(staged, { timeout: 60_000, interval: 20 }).not.toEqual([]);
  child.kill('SIGINT');
  expect([await closed, output.stderr]).toEqual([1, 'Interrupted. Nothing was changed.\n']);
  expect([await messages.countDocuments(), await staged()]).toEqual([1, []]);

  expect((await runCli(['restore', file, '--yes'], small)).code).toBe(0);
  expect(await messages.countDocuments({ message: text })).toBe(large.length);
});

it('does not let a forgotten retention setting delete what it restores', async () => {
  const done = message({ status: 'done', doneAt: fromNow(-300 * DAY) });
  const { cli, env, file, db } = await startWithMessages([done], { RETENTION_HANDLED_DAYS: '730' });
  await expect.poll(() => db.collection('meta').findOne({ _id: 'retention' })).toBeTruthy();
  await cli(['backup', file]);
  const forgetful = { ...env, RETENTION_HANDLED_DAYS: '' };
  expect(await runCli(['restore', file, '--yes'], forgetful)).toEqual(
    refusal('RETENTION_HANDLED_DAYS=730'),
  );
  expect((await cli(['restore', file, '--yes'])).code).toBe(0);
});

it('overwrites no other file, and backs up no unused database', async () => {
  const { cli, file, folder, env, messages } = await startWithMessages();
  expect([(await cli(['backup', file])).code, (await cli(['backup', file])).code]).toEqual([0, 0]);
  await messages.deleteMany({});
  expect(await cli(['backup', file])).toEqual(refusal('is empty'));
  writeFileSync(file, 'PORT=80');
  expect(await cli(['backup', file])).toEqual(refusal('not a Reduta backup'));
  expect(await cli(['backup', folder])).toEqual(refusal('not a Reduta backup'));
  expect(await cli(['backup', join(folder, 'absent/kopia')])).toEqual(refusal('ENOENT'));
  const unused = { MONGODB_URI: `${env.MONGODB_URI}_unused` };
  expect(await runCli(['backup', join(folder, 'other')], unused)).toEqual(
    refusal('never been used'),
  );
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['kopia.gz'], 'PORT=80']);
});

it.runIf(canMountDisks())(
  'keeps the last backup when the disk has no room for the next',
  async () => {
    const { cli, db } = await startWithMessages();
    const disk = smallDisk(1);
    const file = join(disk.folder, 'kopia.gz');
    const record = () => db.collection('meta').findOne({ _id: 'backup' });
    await cli(['backup', file]);
    const before = [readFileSync(file), await record()];
    disk.leaveFree(0);
    expect(await cli(['backup', file])).toEqual(refusal('no space'));
    expect([readFileSync(file), await record()]).toEqual(before);
    expect(readdirSync(disk.folder)).toEqual(['kopia.gz']);
  },
);
