import type { Config } from '#platform/config/config';
import { OperatorError } from '#platform/operator-error';
import { findBrowser, HOW_TO_ADD_BROWSER } from '../../scan/browser/find-browser';
import { findingsOn, type Finding } from '../../app/go-live/finding';

const onScans = findingsOn('Scans');

/** Never a failure: all else works without one. */
export async function checkBrowser({ chromiumBin, scanAllowPrivate }: Config): Promise<Finding> {
  const path = findBrowser(chromiumBin);
  if (!path) return onScans('warn', `no browser, so this server runs none. ${HOW_TO_ADD_BROWSER}`);
  try {
    const browser = await (await import('../../scan/browser/launch')).launchBrowser(path);
    await browser.close();
    return scanAllowPrivate
      ? onScans('warn', "SCAN_ALLOW_PRIVATE is on: a partner's page can reach this network")
      : onScans('ok', `Chromium ${browser.version()}`);
  } catch (error) {
    if (error instanceof OperatorError) return onScans('warn', error.message);
    throw error;
  }
}
