import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { OperatorError } from '#platform/operator-error';
import { succeeds } from '../setup/process';

const PEERS = { 'vanilla-cookieconsent': '3.1.0', lighthouse: '12.8.2' };

/**
 * Installs a package that only the benchmarks use and returns its folder. They stay out of
 * package.json, where Lighthouse alone would double the first `npm start`.
 */
export async function installPeer(name: keyof typeof PEERS): Promise<string> {
  const prefix = resolve('node_modules/.cache/bench', `${name}@${PEERS[name]}`);
  const folder = join(prefix, 'node_modules', name);
  if (existsSync(folder)) return folder;
  mkdirSync(prefix, { recursive: true });
  writeFileSync(join(prefix, 'package.json'), '{}');
  const args = ['install', `${name}@${PEERS[name]}`, '--prefix', prefix, '--ignore-scripts'];
  if (await succeeds('npm', [...args, '--silent'])) return folder;
  throw new OperatorError(`Could not install ${name}.`);
}

export function readPeerFile(folder: string, file: string): string {
  return readFileSync(join(folder, file), 'utf8');
}
