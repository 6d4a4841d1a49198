import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { chromium } from 'playwright-core';
import { findProgram, onPath } from '#platform/find-program';
import { OperatorError } from '#platform/operator-error';
import { wholeBrowsers } from '#api/scan/browser/find-browser';
import { packageBin, runNode } from './process';
import { BROWSER_PACKAGES, installCommand, installPackages } from './system-packages';

/** In order of preference. `first` goes before all but CHROMIUM_BIN. */
function installedBrowsers(first?: string): string[] {
  const configured = process.env.CHROMIUM_BIN && findProgram(process.env.CHROMIUM_BIN);
  const places = [configured, first, ...wholeBrowsers(), chromium.executablePath()];
  return places.filter((path): path is string => !!path && existsSync(path));
}

/** Chromium's headless shell draws the same pages with half the CPU. */
const testBrowsers = (): string[] => installedBrowsers(onPath('chromium-headless-shell'));

/** For benchmarks, and for tests of the back-forward cache, which the headless shell lacks. */
const wholeChromiums = (): string[] =>
  installedBrowsers(process.env.WHOLE_CHROMIUM_BIN).filter(
    (path) => !/headless[-_]shell/.test(basename(path)),
  );

function noBrowser(): OperatorError {
  return new OperatorError(
    [
      'No working Chromium or Chrome was found, and a headless shell alone is not enough.',
      'Install one with either command, or set CHROMIUM_BIN:',
      `  ${installCommand(BROWSER_PACKAGES)}`,
      '  npx playwright-core install --with-deps chromium',
    ].join('\n'),
  );
}

export function findChromium(): string {
  const [found] = wholeChromiums();
  if (!found) throw noBrowser();
  return found;
}

export const findTestBrowser = (): string => testBrowsers()[0] ?? findChromium();

/** A download may lack the system's libraries, and Ubuntu puts a stub on PATH. */
async function firstThatStarts(browsers: string[]): Promise<string | undefined> {
  for (const executablePath of browsers) {
    const browser = await chromium.launch({ executablePath }).catch(() => undefined);
    await browser?.close();
    if (browser) return executablePath;
  }
  return undefined;
}

/** The machine's browser, else Playwright's download, else Debian's package. */
async function getWholeChromium(): Promise<string> {
  const findWorking = (): Promise<string | undefined> => firstThatStarts(wholeChromiums());
  let browser = await findWorking();
  if (!browser) {
    console.log("No browser was found. Fetching Playwright's Chromium…");
    await runNode([packageBin('playwright-core'), 'install', '--no-shell', 'chromium']);
    browser = await findWorking();
  }
  if (!browser && (await installPackages(BROWSER_PACKAGES))) browser = await findWorking();
  if (!browser) throw noBrowser();
  return browser;
}

/** Hands browsers that start to the test processes, through the environment. */
export async function ensureChromium(): Promise<void> {
  const whole = await getWholeChromium();
  process.env.WHOLE_CHROMIUM_BIN = whole;
  process.env.CHROMIUM_BIN = (await firstThatStarts(testBrowsers())) ?? whole;
}
