import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { enquiry } from '#testing/api/enquiry';
import { startProduct } from '#testing/api/product';
import { startSmtpReceiver } from '#testing/api/smtp-receiver';
import { logIn, PASSWORD } from '#testing/api/staff-app';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { webPage } from '#testing/scan/loopback-web';
import { descendantsOf, listProcesses } from '#testing/scan/process-tree';
import { scanSuite } from '#testing/scan/scan-suite';

const suite = scanSuite({ product: false });
const ALLOWED = { SCAN_ALLOW_PRIVATE: '1' };
const NO_BROWSER = { CHROMIUM_BIN: '/nowhere/chromium' };
let count = 0;

async function startServer(env) {
  const product = await startProduct({ env });
  onTestFinished(product.stop);
  return product;
}

/** A server with one partner, whose site is one page with no banner. */
async function setUp(env) {
  const product = await startServer(env);
  const host = `sklep${++count}.localhost`;
  const putPage = (answer) => suite.web.site(host, { '/': answer });
  const url = putPage(webPage(''));
  await product.cli(['partner', 'add', 'sklep', '--origin', url]);
  await product.cli(
    [
      'user',
      'add',
      'marta',
      '--role',
      'marketing',
      '--email',
      'marta@example.com',
      '--password-stdin',
    ],
    { input: PASSWORD },
  );
  const marta = await logIn(product.url, 'marta');
  const view = async () => (await marta.get('/scans?partner=sklep')).body;
  return {
    ...{ product, marta, url, view, putPage },
    start: () => marta.post('/scans', { partner: 'sklep', url }),
    requests: () => suite.web.hits.filter((hit) => hit === `GET ${host}/`).length,
    async ended(scans = 1) {
      await expect
        .poll(async () => (await view()).scans.filter(({ state }) => /done|failed/.test(state)))
        .toHaveLength(scans);
      return view();
    },
  };
}

const stillRunning = (processes) =>
  listProcesses().filter(({ pid }) => processes.some((known) => known.pid === pid));

it('reaches no loopback address by default, though the partner has registered it', async () => {
  const { start, ended, requests } = await setUp({});
  await start();
  expect((await ended()).scans).toMatchObject([
    { verdict: 'unfinished', problem: expect.stringContaining('adresem prywatnym') },
  ]);
  expect(requests()).toBe(0);
});

it('follows no redirect off the registered origins', async () => {
  const { start, ended, putPage } = await setUp(ALLOWED);
  putPage({ status: 302, headers: { Location: suite.web.url('obcy.localhost/') } });
  await start();
  expect((await ended()).scans[0].problem).toContain('spoza zakresu');
  expect(suite.web.hits.join()).not.toContain('obcy.localhost');
});

it('ends when its origin is taken from the partner', { tags: 'release' }, async () => {
  const { marta, url, start, ended, putPage, requests } = await setUp(ALLOWED);
  putPage(() => undefined);
  await marta.post('/partners/add-origin', { name: 'sklep', origin: 'inny.localhost' });
  await start();
  await expect.poll(requests).toBe(1);
  await marta.post('/partners/remove-origin', { name: 'sklep', origin: url });
  expect((await ended()).scans[0].problem).toContain('nie ma już na liście');
});

it(
  "takes enquiries through a scan's death, gives the scan no secret, and leaves no process behind",
  { tags: 'release' },
  async () => {
    const { product, marta, start, ended, view, putPage, requests } = await setUp(ALLOWED);
    putPage(() => undefined);
    await start();
    await expect.poll(requests).toBe(1);
    const first = descendantsOf(product.pid);
    expect(readFileSync(`/proc/${first[0].pid}/environ`, 'utf8')).not.toContain('mongodb');
    process.kill(first[0].pid, 'SIGKILL');
    const body = JSON.stringify(enquiry());
    const posted = await fetch(`${product.url}/api/contact`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
    });
    expect(posted.status).toBe(201);
    expect((await ended()).scans).toMatchObject([{ state: 'failed' }]);
    await expect.poll(() => stillRunning(first)).toEqual([]);

    await start();
    await expect.poll(requests).toBe(2);
    const second = descendantsOf(product.pid);
    await marta.send('DELETE', `/scans/${(await view()).scans[0].id}`);
    await expect.poll(() => stillRunning(second), { timeout: 10_000 }).toEqual([]);
  },
);

it(
  'is run by whichever server has a browser, and handed on when that one stops or dies',
  { tags: 'release', timeout: 120_000 },
  async () => {
    const { product, start, view, ended, putPage, requests } = await setUp(NO_BROWSER);
    expect([(await view()).hasBrowser, (await start()).status]).toEqual([false, 409]);

    const withBrowser = () => startServer({ ...ALLOWED, MONGODB_URI: product.env.MONGODB_URI });
    const stopping = await withBrowser();
    await expect.poll(async () => (await view()).hasBrowser).toBe(true);
    putPage(() => undefined);
    await start();
    await expect.poll(requests).toBe(1);
    await stopping.stop();
    expect((await view()).scans).toMatchObject([{ state: 'queued' }]);

    const dying = await withBrowser();
    await expect.poll(requests).toBe(2);
    const orphans = descendantsOf(dying.pid);
    process.kill(dying.pid, 'SIGKILL');
    await expect.poll(() => stillRunning(orphans), { timeout: 10_000 }).toEqual([]);

    putPage(webPage(''));
    await product.db.collection('scans').updateMany({}, { $set: { dueAt: new Date() } });
    await withBrowser();
    expect((await ended()).scans).toMatchObject([{ state: 'done' }]);
  },
);

it(
  'mails a weekly scan only for what is new, and keeps its reports through a backup',
  { tags: 'release', timeout: 120_000 },
  async () => {
    const smtp = await startSmtpReceiver();
    onTestFinished(smtp.stop);
    const { product, marta, url, start, ended, putPage } = await setUp({ ...ALLOWED, ...smtp.env });
    const pixel = (host) => `<img src="${suite.web.url(`${host}/p.svg`)}">`;
    putPage(webPage(pixel('stary.localhost')));
    await start();
    await ended();

    putPage(webPage(pixel('stary.localhost') + pixel('nowy.localhost')));
    await marta.put('/scans/weekly', { partner: 'sklep', url });
    await product.db.collection('scan_schedules').updateMany({}, { $set: { nextAt: new Date() } });
    const { result } = await ended(2);
    await expect.poll(() => smtp.mails).toHaveLength(1);
    const [{ recipients, text }] = smtp.mails;
    expect(recipients).toEqual(['marta@example.com']);
    expect(text).toContain('Nowe wycieki: nowy.localhost\n');
    expect(text).toContain(`${product.url}/panel/partnerzy/skan?partner=sklep`);
    await expect
      .poll(() => product.db.collection('scans').countDocuments({ mailDueAt: { $exists: true } }))
      .toBe(0);
    expect(product.logs()).not.toMatch(/marta|localhost/);

    const file = join(temporaryFolder(), 'backup');
    await product.cli(['backup', file]);
    const restored = await startServer(NO_BROWSER);
    expect((await restored.cli(['restore', file])).code).toBe(0);
    const report = await (await logIn(restored.url, 'marta')).get(`/scans/${result.id}/report`);
    expect(report.body).toContain('nowy.localhost');
  },
);
