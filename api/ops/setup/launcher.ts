import { existsSync, readFileSync } from 'node:fs';
import { OperatorError } from '#platform/operator-error';
import { commandOf, HOME, LAUNCHER } from './layout';

/** On a server that `setup` has prepared, our advice must name the command that works there. */
export function inLocalTerms(text: string): string {
  const isOnServer = process.cwd() === HOME && existsSync(LAUNCHER);
  return isOnServer ? text.replaceAll('npx reduta', 'sudo reduta') : text;
}

/** Run from its checkout, the server's copy would start a second, empty database there. */
export function requireLauncher(distDir: string): void {
  const { DATA_DIR, MONGODB_URI } = process.env;
  if (DATA_DIR || MONGODB_URI || existsSync('.env') || !existsSync(LAUNCHER)) return;
  const [, script] = commandOf(distDir);
  if (!readFileSync(LAUNCHER, 'utf8').includes(script)) return;
  throw new OperatorError(`The settings are in ${HOME}. Run it as: sudo reduta COMMAND`);
}
