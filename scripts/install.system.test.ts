import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, it } from 'vitest';
import { SETTING_NAMES } from '#api/app/config';
import { freePort } from './testing/api/free-port';

const scratch = mkdtempSync(join(tmpdir(), 'reduta-install-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// As in a user's own terminal: nothing from the npm script or the test runner around this test.
const inherited = /^(npm_(package|lifecycle|command|config_(local_prefix|allow))|NODE_ENV|VITEST)/;
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => name === 'MONGOD_BIN' || !(inherited.test(name) || SETTING_NAMES.includes(name)),
  ),
);

async function run(command, args, cwd) {
  return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

/** A repository of the files as they are now, committed or not. */
async function snapshotRepository(name) {
  const folder = join(scratch, name);
  const files = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(folder, file));
  await run('git', ['init', '--quiet'], folder);
  await run('git', ['add', '--all'], folder);
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await run('git', [...author, 'commit', '--quiet', '--no-gpg-sign', '-m', 'Snapshot'], folder);
  return folder;
}

async function installInEmptyFolder(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  await run('npm', ['install', '--no-audit', '--prefer-offline', source], folder);
  return folder;
}

/** Starts the server, uses the site as a visitor's browser would, and stops it with SIGTERM. */
async function serveAndEnquire(command, args, cwd, email) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = spawn(command, args, { cwd, env: { ...env, PORT: String(port) } });
  const closed = once(server, 'close');
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text) => (output += text));
  try {
    const settled = () => output.includes('Reduta is running') || server.exitCode !== null;
    await expect.poll(settled, { timeout: 500_000 }).toBe(true);
    expect(output).toContain(`localhost:${port}`);

    const page = await (await fetch(`${url}/kontakt`)).text();
    const files = [...page.matchAll(/"(\/(?:assets|widgets)\/[^"]+)"/g)].map((match) => match[1]);
    expect(files).toContain('/widgets/remoteEntry.js');
    for (const path of [...files, '/embed.js', '/embed/demo', '/panel', '/og/home.png']) {
      expect([path, (await fetch(url + path)).status]).toEqual([path, 200]);
    }
    const enquiry = { firstName: 'Jan', lastName: 'Próbny', email, message: 'Proszę o kontakt.' };
    const answer = await fetch(`${url}/api/contact`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(enquiry),
    });
    expect(answer.status).toBe(201);
  } finally {
    server.kill();
    await closed;
  }
  await expect(fetch(`${url}/healthz`)).rejects.toThrow();
  return output;
}

async function storedAddresses(bin, cwd) {
  const exported = await run(bin, ['messages', 'export', '--format', 'json'], cwd);
  return JSON.parse(exported)
    .map(({ email }) => email)
    .sort();
}

async function expectWorkingInstall(folder) {
  const bin = join(folder, 'node_modules/.bin/reduta');
  await serveAndEnquire(bin, ['serve'], folder, 'jan@example.com');
  expect(await storedAddresses(bin, folder)).toEqual(['jan@example.com']);
  const buildTools =
    /^(vite|esbuild|rollup|typescript|tsx|terser|react|cypress|@vitejs|@originjs)$/;
  expect(readdirSync(join(folder, 'node_modules')).filter((name) => buildTools.test(name))).toEqual(
    [],
  );
}

it('serves the site from the packed files alone', async () => {
  const packed = await run('npm', ['pack', '--json', '--pack-destination', scratch]);
  await run('tar', ['-xzf', JSON.parse(packed)[0].filename], scratch);
  const folder = join(scratch, 'package');
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  const bin = join(folder, 'api/cli/reduta.js');
  await serveAndEnquire(bin, ['serve'], folder, 'jan@example.com');
  expect(await storedAddresses(bin, folder)).toEqual(['jan@example.com']);
});

it(
  'runs from a fresh clone, keeps a message over a restart, and installs from npm pack',
  { tags: 'release' },
  async () => {
    const clone = await snapshotRepository('clone');
    const first = await serveAndEnquire('npm', ['start'], clone, 'a@example.com');
    const second = await serveAndEnquire('npm', ['start'], clone, 'b@example.com');
    expect(first).toMatch(/Installing dependencies[^]*Building/);
    expect(second).not.toMatch(/Installing|Building/);
    const stored = await storedAddresses(join(clone, 'api/cli/reduta.js'), clone);
    expect(stored).toEqual(['a@example.com', 'b@example.com']);

    const [{ filename }] = JSON.parse(await run('npm', ['pack', '--json'], clone));
    await expectWorkingInstall(await installInEmptyFolder('from-pack', join(clone, filename)));
  },
);

it('installs from a git URL', { tags: 'release' }, async () => {
  const repository = await snapshotRepository('repository');
  await expectWorkingInstall(await installInEmptyFolder('from-git', `git+file://${repository}`));
});
