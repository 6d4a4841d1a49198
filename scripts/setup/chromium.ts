import { existsSync } from 'node:fs';
import { onPath } from '../../api/cli/local-mongod/find-mongod';
import { OperatorError } from '../../api/platform/operator-error';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALLED_AT = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Even headless, Chromium loads its address bar as a web page, which disturbs any timing. */
export const WITHOUT_BROWSER_UI =
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup';

export function findChromium(): string {
  const candidates = [process.env.CHROMIUM_BIN, ...NAMES.map(onPath), ...INSTALLED_AT];
  const found = candidates.find((path) => path && existsSync(path));
  if (found) return found;
  throw new OperatorError('No Chromium or Chrome was found. Install one, or set CHROMIUM_BIN.');
}
