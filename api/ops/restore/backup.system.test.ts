import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { MongoClient } from 'mongodb';
import { expect, it, onTestFinished } from 'vitest';
import { message, refusal, stagedIn, startWithMessages } from '#testing/api/backup-rig';
import { enquiry } from '#testing/api/enquiry';
import { localSetUp } from '#testing/api/local-database';
import { runCli, spawnReduta } from '#testing/api/reduta-process';
import { canMountDisks, smallDisk } from '#testing/api/small-disk';
import { startSmtpReceiver } from '#testing/api/smtp-receiver';
import { logIn, PASSWORD, staffClient } from '#testing/api/staff-app';
import { listBackups } from '../../backups/folder';
import { DAY, fromNow } from '#platform/time';
import { CURRENT_FORMAT } from '../../app/database';

it(
  'restores a backup taken under load into an empty folder, whole and with its accounts',
  { tags: 'release' },
  async () => {
    const source = await localSetUp('data', { BACKUP_DIR: 'off' });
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
    expect((await source.cli('doctor')).stdout).toMatch(/^FAIL +Backup +none/m);

    let busy = true;
    const load = Array.from({ length: 4 }, async () => {
      while (busy) await source.send();
    });
    const backup = await source.cli('backup', file);
    busy = false;
    await Promise.all(load);
    expect([backup.code, statSync(file).mode & 0o777]).toEqual([0, 0o600]);
    expect((await source.cli('doctor')).stdout).toMatch(
      /^OK +Backup +the last was made at \d{4}-/m,
    );

    expect(existsSync(join(source.env.DATA_DIR, 'backups'))).toBe(false);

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
  },
);

it(
  'refuses a truncated, damaged, foreign or newer file before it touches anything',
  { tags: 'release' },
  async () => {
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
  },
);

it('comes back from the loss of its database with what the server backed up by itself', async () => {
  const smtp = await startSmtpReceiver();
  onTestFinished(smtp.stop);
  const site = await localSetUp('data', smtp.env);
  const folder = join(site.env.DATA_DIR, 'backups');
  const before = await site.serve();
  smtp.faults.sender = 451;
  for (const name of ['ola', 'usunieta']) await site.send({ email: `${name}@example.com` });
  await runCli(['user', 'add', 'byly', '--password-stdin'], site.env, { input: PASSWORD });
  await before.stop();
  rmSync(folder, { recursive: true });
  const server = await site.serve();
  await expect.poll(() => listBackups(folder)).toMatchObject([{ isPartial: false }]);
  await site.cli('messages', 'erase', '--email', 'usunieta@example.com', '--yes');
  await site.cli('user', 'remove', 'byly');
  await server.stop();
  const [{ path }] = await listBackups(folder);

  rmSync(site.dbPath, { recursive: true });
  smtp.faults.sender = undefined;
  await site.serve();
  await site.send({ email: 'nowa@example.com' });
  expect((await site.cli('doctor')).stdout).toMatch(/^FAIL +Backup .*another database/m);
  const { stdout } = await site.cli('restore', path);
  expect(stdout).toContain('contact messages: added 1; left out 1 deleted on purpose');
  expect(stdout).toContain('users: added 0; left out 1 deleted on purpose');
  expect((await site.cli('doctor')).stdout).not.toMatch(/^FAIL +Backup/m);

  // Confirmations wait for staff mail, so one that was still queued would come before this one.
  const mailed = () => smtp.mails.map(({ to, replyTo }) => (replyTo ?? to).value[0].address);
  await expect.poll(mailed).toContain('ola@example.com');
  await site.send({ email: 'ostatnia@example.com' });
  const toVisitors = () =>
    smtp.mails
      .filter(({ messageId }) => messageId.includes('.confirmation@'))
      .map(({ to }) => to.text);
  await expect.poll(toVisitors).toEqual(['nowa@example.com', 'ostatnia@example.com']);
  expect(await site.count()).toBe(3);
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

  await messages.deleteMany({});
  expect((await cli(['restore', file])).stderr).toMatch(/format 1 to .*-before-upgrade\.gz\n$/);
  expect([await format(), (await messages.findOne()).emailKey, await stagedIn(db)]).toEqual([
    CURRENT_FORMAT,
    'ola@example.com',
    [],
  ]);
});

it.each([
  ['this format', CURRENT_FORMAT],
  ['an older format', CURRENT_FORMAT - 1],
])(
  'streams %s past its heap, under a server, however often it is killed',
  { tags: 'release' },
  async (_, version) => {
    // In a field that no migration reads, which keeps the test quick.
    const padding = 'Zażółć gęślą jaźń. '.repeat(2500);
    const large = Array.from({ length: 1200 }, () => message({ padding }));
    const { env, file, messages, db, url } = await startWithMessages(large, { BACKUP_DIR: 'off' });
    const small = { ...env, NODE_OPTIONS: '--max-old-space-size=64' };
    const setFormat = ($set) => db.collection('meta').updateOne({ _id: 'format' }, { $set });
    await setFormat({ version });
    expect((await runCli(['backup', file], small)).code).toBe(0);
    await setFormat({ version: CURRENT_FORMAT });
    await messages.deleteMany({});

    const restored = () => messages.countDocuments({ _id: { $in: large.map(({ _id }) => _id) } });
    for (const signal of ['SIGKILL', 'SIGINT']) {
      const before = await restored();
      const { child, closed } = spawnReduta(['restore', file], small);
      await expect.poll(restored, { timeout: 120_000, interval: 10 }).toBeGreaterThan(before);
      child.kill(signal);
      await fetch(`${url}/api/contact`, { method: 'POST', body: new URLSearchParams(enquiry()) });
      expect(await closed).not.toBe(0);
    }
    expect(await restored()).toBeLessThan(large.length);

    expect((await runCli(['restore', file], small)).code).toBe(0);
    expect([await restored(), await messages.countDocuments(), await stagedIn(db)]).toEqual([
      large.length,
      large.length + 2,
      [],
    ]);
  },
);

it(
  'confirms a shorter retention only with --yes, and says what it deletes',
  { tags: 'release' },
  async () => {
    const done = { status: 'done', doneAt: fromNow(-300 * DAY), expiresAt: fromNow(430 * DAY) };
    const { env, db, messages } = await startWithMessages([message(done)], {
      RETENTION_HANDLED_DAYS: '730',
    });
    await expect.poll(() => db.collection('meta').findOne({ _id: 'retention' })).toBeTruthy();
    const run = (...args) => runCli(args, { ...env, RETENTION_HANDLED_DAYS: '' });
    const kept = () => messages.countDocuments({ expiresAt: { $gt: new Date() } });

    expect((await run('doctor')).stdout).toMatch(/^FAIL +Retention .* 1 of them at once/m);
    expect(await run('retention', 'confirm')).toEqual(refusal('1 of them within a minute.*--yes'));
    expect(await kept()).toBe(1);
    expect([(await run('retention', 'confirm', '--yes')).code, await kept()]).toEqual([0, 0]);
  },
);

it('overwrites no other file, and backs up no unused database', { tags: 'release' }, async () => {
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
  { tags: 'release' },
  async () => {
    const { cli, db } = await startWithMessages([message()], { BACKUP_DIR: 'off' });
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
