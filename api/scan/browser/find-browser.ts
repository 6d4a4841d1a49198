import { findProgram, isProgram, onPath } from '#platform/find-program';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALLED_AT = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const DISABLED_FEATURES = [
  // Even headless, Chromium loads its address bar as web pages: a second of CPU for each window.
  ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'],
  // This flag replaces Playwright's own, so it repeats what keeps the browser off the network.
  ['AimEnabled', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'LensOverlay', 'MediaRouter'],
  ['NetworkTimeServiceQuerying', 'OptimizationHints', 'PaintHolding', 'PreconnectToSearch'],
  ['AutofillServerCommunication', 'Translate'],
].flat();

export const WITHOUT_BROWSER_UI = `--disable-features=${DISABLED_FEATURES.join(',')}`;

export const HOW_TO_ADD_BROWSER =
  'Install Chromium or Chrome (on Debian: sudo apt-get install chromium chromium-sandbox), or set CHROMIUM_BIN to its path.';

/** Those installed on this machine, in order of preference. */
export function wholeBrowsers(): string[] {
  return [...NAMES.flatMap((name) => onPath(name) ?? []), ...INSTALLED_AT.filter(isProgram)];
}

/** `CHROMIUM_BIN` alone if it is set. The headless shell draws the same pages with half the CPU. */
export function findBrowser(configured?: string): string | undefined {
  if (configured) return findProgram(configured);
  return onPath('chromium-headless-shell') ?? wholeBrowsers()[0];
}
