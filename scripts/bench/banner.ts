import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type Page, type Request } from 'playwright-core';
import { expandConfig } from '#api/banners/expand-config';
import { BANNER_TEXTS } from '#contract/banner-texts';
import { scriptTag } from '#contract/script-tag';
import type { BannerConfig } from '#contract/site-banner';
import { WITHOUT_BROWSER_UI } from '#api/scan/browser/find-browser';
import { findChromium } from '../setup/chromium';
import { startProduct, type Product } from '#testing/api/product';
import { cookieConsentPage, page as partnerPage } from './banner-pages';
import { servePartner } from './partner-server';
import { median, type BenchRow } from './row';

const SLOW_4G = {
  offline: false,
  latency: 562,
  downloadThroughput: 1.5e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const ROUNDS = 9;

const CONFIG: BannerConfig = {
  controller: 'Sklep Przykład sp. z o.o.',
  policyUrl: 'https://www.sklep.example/cookies',
  consentMode: true,
  services: [
    ...['google-analytics', 'microsoft-clarity', 'hotjar', 'google-maps', 'youtube', 'vimeo'],
    ...['google-ads', 'meta-pixel', 'linkedin-insight', 'tiktok-pixel'],
  ],
};

/** Runs in the page: notes the first frame of either banner and of its settings, and the tap between. */
const WATCH = `addEventListener('click', (event) => (window.tappedAt ??= event.timeStamp), true);
(function look() {
  const root = document.querySelector('reduta-cookie-banner')?.shadowRoot ?? document;
  const isDrawn = (selector) => root.querySelector(selector)?.getClientRects().length;
  if (isDrawn('[part=banner], .show--consent .cm')) window.bannerAt ??= performance.now();
  if (isDrawn('[part=settings], .show--preferences .pm')) window.settingsAt = performance.now();
  else if (!window.scriptAt) requestAnimationFrame(look);
})()`;

/** It is inline, so that its time is the banner's alone. */
const GATED_SCRIPT = `<script type="text/plain" data-service="hotjar" data-category="analytics">
  window.scriptAt = performance.now()</script>`;

interface Visit {
  banner: number;
  settings: number;
  /** Of those that the tap on the settings causes. */
  settingsRequests: number;
  files: number;
  kilobytes: number;
  script: number;
}

async function timeOf(page: Page, name: string): Promise<number> {
  const noted = await page.waitForFunction(`window.${name}`, null, { polling: 200 });
  return (await noted.jsonValue()) as number;
}

/** A first visit that ends in a choice, and then a later one. Both have a cold cache. */
async function visit(browser: Browser, url: string): Promise<Visit> {
  const page = await browser.newPage({ viewport: { width: 412, height: 823 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(WATCH);
  const requests: Request[] = [];
  page.on('request', (request) => request.isNavigationRequest() || requests.push(request));

  await page.goto(url, { waitUntil: 'commit' });
  const banner = await timeOf(page, 'bannerAt');
  const beforeTap = requests.length;
  await page.getByRole('button', { name: BANNER_TEXTS.pl.settings }).click();
  const settings = (await timeOf(page, 'settingsAt')) - (await timeOf(page, 'tappedAt'));
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  await page.locator('[part=settings], .pm').getByText(BANNER_TEXTS.pl.accept).click();
  await timeOf(page, 'scriptAt');
  // The receipt, which would otherwise be sent again by the next page.
  await page.waitForTimeout(3 * SLOW_4G.latency);

  await page.goto('about:blank');
  await session.send('Network.clearBrowserCache');
  await page.goto(url, { waitUntil: 'commit' });
  const script = await timeOf(page, 'scriptAt');
  await page.close();

  const kilobytes = sizes.reduce((sum, size) => sum + size.responseBodySize, 0) / 1000;
  const files = sizes.length;
  return { banner, settings, settingsRequests: files - beforeTap, files, kilobytes, script };
}

/** Gives the address of the partner's script. */
async function publishBanner(product: Product, origin: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'reduta-bench-'));
  const file = join(folder, 'banner.json');
  writeFileSync(file, JSON.stringify(CONFIG));
  await product.cli(['partner', 'add', 'benchmark', '--origin', origin]);
  const { stdout } = await product.cli([
    'banner',
    'publish',
    'benchmark',
    '--file',
    file,
    '--json',
  ]);
  rmSync(folder, { recursive: true });
  return (JSON.parse(stdout) as { script: string }).script;
}

function rowsOf(ours: Visit[], theirs: Visit[]): BenchRow[] {
  const row = (work: string, unit: string, figure: keyof Visit): BenchRow => {
    const of = (visits: Visit[]) => median(visits.map((each) => each[figure]));
    return { work, unit, value: of(ours), baseline: { name: 'CookieConsent', value: of(theirs) } };
  };
  const target = { atMost: 1.1 };
  const absolute = (atMost: number) => ({ atMost, isAbsolute: true });
  return [
    { ...row('The banner', 'ms', 'banner'), target },
    { ...row('The settings, after a tap', 'ms', 'settings'), target: absolute(200) },
    { ...row('Requests for the settings', '', 'settingsRequests'), target: absolute(0) },
    { ...row('An allowed script, on a later visit', 'ms', 'script'), target },
    { ...row('Files until the choice is made', '', 'files'), target: absolute(1) },
    { ...row('Their size on the wire', 'kB', 'kilobytes'), target: absolute(30) },
  ];
}

export default async function banner(): Promise<BenchRow[]> {
  const product = await startProduct();
  const files = await cookieConsentPage(expandConfig(CONFIG), GATED_SCRIPT);
  const partner = await servePartner(files);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [WITHOUT_BROWSER_UI],
  });
  try {
    const script = await publishBanner(product, partner.origin);
    files['/reduta.html'] = partnerPage(scriptTag(script) + GATED_SCRIPT);
    const visits = { reduta: [] as Visit[], cookieconsent: [] as Visit[] };
    // The first request for a file is the one that compresses it, so the first round is dropped.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [name, made] of Object.entries(visits)) {
        made.push(await visit(browser, `${partner.origin}/${name}.html`));
      }
    }
    return rowsOf(visits.reduta.slice(1), visits.cookieconsent.slice(1));
  } finally {
    partner.stop();
    await Promise.all([browser.close(), product.stop()]);
  }
}
