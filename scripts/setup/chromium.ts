import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { onPath } from '../../api/cli/local-mongod/find-mongod';
import { OperatorError } from '../../api/platform/operator-error';
import { packageBin, runNode } from './process';
import { BROWSER_PACKAGES, installCommand, installPackages } from './system-packages';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALLED_AT = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const DISABLED_FEATURES = [
  // Even headless, Chromium loads its address bar as web pages: a second of CPU for each window.
  ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'],
  // This flag replaces Playwright's own, so it repeats what keeps a test quiet and off the network.
  ['AimEnabled', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'LensOverlay', 'MediaRouter'],
  ['NetworkTimeServiceQuerying', 'OptimizationHints', 'PaintHolding', 'PreconnectToSearch'],
].flat();

export const WITHOUT_BROWSER_UI = `--disable-features=${DISABLED_FEATURES.join(',')}`;

const firstExisting = (places: (string | undefined)[]): string | undefined =>
  places.find((path) => path && existsSync(path));

function locateChromium(): string | undefined {
  return firstExisting([
    process.env.CHROMIUM_BIN,
    ...NAMES.map(onPath),
    ...INSTALLED_AT,
    chromium.executablePath(),
  ]);
}

/** Chromium's headless shell draws the same pages with half the CPU. Benchmarks use the whole browser. */
function locateTestBrowser(): string | undefined {
  return (
    firstExisting([process.env.CHROMIUM_BIN, onPath('chromium-headless-shell')]) ?? locateChromium()
  );
}

function noBrowser(): OperatorError {
  return new OperatorError(
    [
      'No working Chromium or Chrome was found. Install one with either command, or set CHROMIUM_BIN:',
      `  ${installCommand(BROWSER_PACKAGES)}`,
      '  npx playwright-core install --with-deps chromium',
    ].join('\n'),
  );
}

export function findChromium(): string {
  const found = locateChromium();
  if (!found) throw noBrowser();
  return found;
}

export function findTestBrowser(): string {
  return locateTestBrowser() ?? findChromium();
}

/** A downloaded browser may still lack the system's libraries. */
async function hasWorkingChromium(): Promise<boolean> {
  const found = locateTestBrowser();
  if (!found) return false;
  return chromium.launch({ executablePath: found }).then(
    (browser) => browser.close().then(() => true),
    () => false,
  );
}

/** Uses the machine's browser, else Playwright's download, else Debian's package. */
export async function ensureChromium(): Promise<void> {
  if (await hasWorkingChromium()) return;
  console.log("No browser was found. Fetching Playwright's Chromium…");
  await runNode([packageBin('playwright-core'), 'install', '--no-shell', 'chromium']);
  if (await hasWorkingChromium()) return;
  await installPackages(BROWSER_PACKAGES);
  if (!(await hasWorkingChromium())) throw noBrowser();
}
