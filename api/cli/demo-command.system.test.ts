/** @module-tag release */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '#testing/api/free-port';
import { logIn } from '#testing/api/staff-app';
import { freshDatabase } from '#testing/api/test-database';

test('the demo has a login and made-up data, ignores real settings, and leaves nothing', async () => {
  const real = await freshDatabase();
  const folder = await mkdtemp(join(tmpdir(), 'demo-'));
  const PORT = String(await freePort());
  const demo = spawn(process.execPath, [join(import.meta.dirname, 'reduta.js'), 'demo'], {
    cwd: folder,
    env: { ...process.env, PORT, TMPDIR: folder, MONGODB_URI: real.uri },
  });
  const closed = once(demo, 'close');
  const client = new MongoClient(real.uri);
  onTestFinished(async () => {
    demo.kill();
    await Promise.all([closed, client.close(), real.drop()]);
    await rm(folder, { recursive: true });
  });
  let output = '';
  demo.stdout.on('data', (text) => (output += text));
  await expect.poll(() => output, { timeout: 120_000 }).toContain('Ctrl+C');

  const staff = await logIn(`http://127.0.0.1:${PORT}`, 'demo', output.match(/Password: (\S+)/)[1]);
  const { body: messages } = await staff.post('/messages/export', { format: 'json' });
  expect(messages.length).toBeGreaterThan(100);
  expect(messages.filter(({ email }) => !email.endsWith('@example.com'))).toEqual([]);
  expect((await staff.get('/messages/counts')).body.overdue).toBeGreaterThan(0);
  expect(await (await fetch(`http://127.0.0.1:${PORT}/kontakt`)).text()).toContain('Przykład: czy');
  for (const path of ['/o-nas', '/uslugi/nis2', '/aktualnosci'])
    expect(await (await fetch(`http://127.0.0.1:${PORT}${path}`)).text()).toContain('Przykład');
  expect((await staff.get('/content')).body.draft.changes).not.toEqual({});
  const [waiting] = (await staff.get('/messages?status=overdue')).body.messages;
  await staff.post(`/messages/${waiting.id}/replies`, { id: 'pierwsza', text: 'Tak.' });
  await expect
    .poll(async () => (await staff.get(`/messages/${waiting.id}`)).body.answeredAt)
    .not.toBeNull();
  expect(await readdir(folder)).not.toEqual([]);

  demo.kill('SIGINT');
  expect(await closed).toEqual([0, null]);
  expect(await readdir(folder)).toEqual([]);
  expect(await client.db().collections()).toEqual([]);
});
