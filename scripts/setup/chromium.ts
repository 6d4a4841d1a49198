import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { OperatorError } from '../../api/support/operator-error';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALLED_AT = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findOnPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export function locateChromium(): string | undefined {
  const candidates = [process.env.CHROMIUM_BIN, ...NAMES.map(findOnPath), ...INSTALLED_AT];
  return candidates.find((path) => path && existsSync(path));
}

export function findChromium(): string {
  const path = locateChromium();
  if (path) return path;
  throw new OperatorError('No Chromium or Chrome was found. Install one, or set CHROMIUM_BIN.');
}
