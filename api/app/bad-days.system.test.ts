/** @module-tag release */
import { closeSync, cpSync, openSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { logIn, PASSWORD } from '#testing/api/staff-app';
import { enquiry } from '#testing/api/enquiry';
import { freePort } from '#testing/api/free-port';
import { ownMongod, SLOW_POLL } from '#testing/api/own-mongod';
import { startProduct } from '#testing/api/product';
import { spawnReduta } from '#testing/api/reduta-process';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { freshDatabase } from '#testing/api/test-database';

const send = (url) =>
  fetch(`${url}/api/contact`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(enquiry()),
    signal: AbortSignal.timeout(10_000),
  }).then(({ status }) => status);

it.each([
  ['is on a full disk', '/dev/full', () => undefined],
  ['has lost its reader', undefined, (child) => child.stdout.destroy()],
  ['has a reader that stopped reading', undefined, (child) => child.stdout.pause()],
])('serves, and stops when told, while its log %s', async (_name, file, breakOutput) => {
  const database = await freshDatabase();
  const PORT = String(await freePort());
  const url = `http://127.0.0.1:${PORT}`;
  const output = file ? openSync(file, 'w') : 'pipe';
  const env = { PORT, MONGODB_URI: database.uri, CONTACT_RATE_LIMIT: '0' };
  const { child } = spawnReduta(['serve'], env, undefined, output);
  onTestFinished(() => (child.kill('SIGKILL'), child.stdout?.destroy(), database.drop()));
  if (file) closeSync(output);
  breakOutput(child);

  await expect.poll(() => send(url), { timeout: 30_000 }).toBe(201);
  // More lines than a pipe holds.
  for (let round = 0; round < 100; round++) {
    const signal = AbortSignal.timeout(10_000);
    const ask = async () => (await fetch(`${url}/api/widget-config`, { signal })).text();
    await Promise.all(Array.from({ length: 30 }, ask));
  }
  expect(await send(url)).toBe(201);
  child.kill();
  await expect.poll(() => child.exitCode, { timeout: 30_000 }).toBe(0);
});

it('serves every page and script after a build has removed the files that it started from', async () => {
  const copy = temporaryFolder();
  for (const path of ['dist', 'package.json']) cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const product = await startProduct({ env: { REDUTA_BIN: join(copy, 'dist/api/main.js') } });
  onTestFinished(product.stop);
  rmSync(join(copy, 'dist'), { recursive: true });

  const read = async (address) => {
    const response = await fetch(new URL(address, product.url));
    expect(response.status, address).toBe(200);
    return response.text();
  };
  const pages = (await read('/sitemap.xml')).match(/(?<=<loc>)[^<]+/g);
  const files = new Set();
  for (const page of [...pages, '/panel', '/embed/demo']) {
    for (const file of (await read(page)).match(/(?<=")\/[\w/.-]+\.(js|css|woff2)(?=")/g))
      files.add(file);
  }
  // Most scripts are named only by another, which imports them when they are needed.
  for (const file of files) {
    for (const [, chunk] of (await read(file)).matchAll(/["`](\.\/[\w.-]+\.js)["`]/g))
      files.add(new URL(chunk, product.url + file).pathname);
  }
  for (const name of ['browser', 'self-check', 'expose_ContactForm', '/panel/', '/embed.js']) {
    expect([...files].join()).toContain(name);
  }
  expect(await send(product.url)).toBe(201);
});

it('fails an export that breaks midway, and says so', async () => {
  const mongod = await ownMongod();
  await mongod.start();
  const product = await startProduct({
    env: { MONGODB_URI: `mongodb://${mongod.host}/enquiries` },
  });
  onTestFinished(product.stop);
  await Promise.all(Array.from({ length: 250 }, () => send(product.url)));
  await product.cli(['user', 'add', 'anna', '--password-stdin'], { input: PASSWORD });
  const anna = await logIn(product.url, 'anna');
  await mongod.command({
    configureFailPoint: 'failCommand',
    mode: 'alwaysOn',
    data: { failCommands: ['getMore'], errorCode: 50 },
  });

  for (const format of ['csv', 'json']) {
    await expect(anna.post('/messages/export', { format })).rejects.toThrow();
  }
  await expect
    .poll(() => product.logs().match(/"error".*export failed/g), SLOW_POLL)
    .toHaveLength(2);
  expect(await product.cli(['messages', 'export'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/incomplete[^]*database/),
  });
});
