import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { parseConfig } from '#api/app/config';
import { connectDatabase } from '#api/app/database';
import type { ScanReport } from '#contract/scan';
import { addPartner } from '#api/partners/partners';
import { SECOND } from '#platform/time';
import { findBrowser, WITHOUT_BROWSER_UI } from '#api/scan/browser/find-browser';
import { queueScan } from '#api/scan/jobs/queue';
import { DEFAULT_PAGES, DEFAULT_WAIT_SECONDS } from '#api/scan/limits';
import { startProduct, type Product } from '#testing/api/product';
import { spawnReduta } from '#testing/api/reduta-process';
import { descendantsOf } from '#testing/scan/process-tree';
import { interleavedMedians, type BenchRow } from './row';
import { serveShop, type Shop } from './scanned-shop';

const IDLE_MS = 30 * SECOND;

/** Shared pages count once among all the processes that map them. */
function proportionalMegabytes(pid: number): number {
  try {
    return (
      (Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0) *
        1024) /
      1e6
    );
  } catch {
    // It has just ended.
    return 0;
  }
}

/** Runs the command, and gives its seconds and, if asked to watch, its peak memory with its browser's. */
async function scanShop(shop: Shop, pages: number, wait: number, watchMemory = false) {
  const started = performance.now();
  const flags = ['--pages', String(pages), '--wait', String(wait), '--format', 'json'];
  const { child, output, closed } = spawnReduta(['scan', shop.url, ...flags], {});
  const { pid = 0 } = child;
  let megabytes = 0;
  const sample = () => {
    const all = [pid, ...descendantsOf(pid).map((process) => process.pid)];
    megabytes = Math.max(
      megabytes,
      all.reduce((sum, one) => sum + proportionalMegabytes(one), 0),
    );
  };
  const sampling = watchMemory ? setInterval(sample, SECOND / 2) : undefined;
  await closed;
  clearInterval(sampling);
  const report = JSON.parse(output.stdout) as ScanReport;
  if (report.gaps.length > 0 || report.pages.length < pages)
    throw new Error('The scan was not whole.');
  return { seconds: (performance.now() - started) / SECOND, megabytes };
}

/** The same browser, with no proxy, recording, scrolling or choice. */
async function loadPlainly(addresses: string[]): Promise<number> {
  const started = performance.now();
  const browser = await chromium.launch({
    executablePath: findBrowser(process.env.CHROMIUM_BIN),
    args: [WITHOUT_BROWSER_UI],
  });
  const page = await browser.newPage();
  for (const address of addresses) {
    await page.goto(address);
    await sleep(DEFAULT_WAIT_SECONDS * SECOND);
  }
  await browser.close();
  return (performance.now() - started) / SECOND;
}

async function timeRow(shop: Shop): Promise<BenchRow> {
  let loads: string[] = [];
  const { scan, plain } = await interleavedMedians(2, {
    async scan() {
      shop.loads.length = 0;
      const { seconds } = await scanShop(shop, DEFAULT_PAGES, DEFAULT_WAIT_SECONDS);
      loads = [...shop.loads];
      return seconds;
    },
    plain: () => loadPlainly(loads),
  });
  const baseline = { name: `${loads.length} plain loads`, value: plain };
  return {
    work: `A scan of ${DEFAULT_PAGES} pages`,
    unit: 's',
    value: scan,
    baseline,
    target: { atMost: 1.5 },
  };
}

async function memoryRow(shop: Shop): Promise<BenchRow> {
  const peak = async (pages: number) => (await scanShop(shop, pages, 0, true)).megabytes;
  const baseline = { name: '10 pages', value: await peak(10) };
  return {
    work: 'Peak memory of a scan of 100 pages, with its browser',
    unit: 'MB',
    value: await peak(100),
    baseline,
    target: { atMost: 1.3 },
  };
}

/** Ten enquiries a second, for as long as `goOn` says. */
async function sendSteadily({ url }: Product, goOn: () => Promise<boolean>) {
  const times: number[] = [];
  let refused = 0;
  while (await goOn()) {
    const id = randomUUID();
    const body = JSON.stringify({
      firstName: 'Anna',
      lastName: 'Przykładowa',
      email: `${id}@example.com`,
      message: `Proszę o ofertę ${id}`,
    });
    const started = performance.now();
    const answer = await fetch(`${url}/api/contact`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
    });
    await answer.text();
    times.push(performance.now() - started);
    if (answer.status !== 201) refused++;
    await sleep(100);
  }
  const slowest = times.sort((one, other) => one - other)[Math.floor(times.length * 0.99)] ?? NaN;
  return { slowest, refused, sent: times.length };
}

async function intakeRows(product: Product, shop: Shop): Promise<BenchRow[]> {
  const database = connectDatabase(parseConfig(product.env).mongodbUri ?? '');
  try {
    const idleUntil = Date.now() + IDLE_MS;
    const idle = await sendSteadily(product, () => Promise.resolve(Date.now() < idleUntil));
    const partner = await addPartner(database, 'sklep', [shop.url]);
    await queueScan(database, { partnerId: partner._id, url: shop.url, weekly: false });
    const busy = await sendSteadily(
      product,
      async () => !!(await database.scans.findOne({ openFor: partner._id })),
    );
    if ((await database.scans.findOne())?.summary?.gaps.length !== 0)
      throw new Error('The scan was not whole.');
    return [
      {
        work: "Taking a message during the server's scan, 99th percentile",
        unit: 'ms',
        value: busy.slowest,
        baseline: { name: 'no scan', value: idle.slowest },
      },
      {
        work: `Messages not taken, of ${busy.sent}`,
        unit: '',
        value: busy.refused,
        target: { atMost: 0 },
      },
    ];
  } finally {
    await database.close();
  }
}

export default async function scan(): Promise<BenchRow[]> {
  const product = await startProduct({ env: { SCAN_ALLOW_PRIVATE: '1' } });
  const shop = await serveShop(product.url, 100);
  try {
    return [await timeRow(shop), await memoryRow(shop), ...(await intakeRows(product, shop))];
  } finally {
    shop.stop();
    await product.stop();
  }
}
