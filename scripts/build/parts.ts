import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { OperatorError } from '../../api/support/operator-error';
import { packageBin, runNode } from '../setup/process';
import { sourceHash } from './source-hash';

interface Part {
  inputs: string[];
  outputs: string[];
  /** Each is a Vite config and its mode. */
  builds: [config: string, mode: string][];
}

const SHELL_CONFIG = 'vite.shell.config.ts';
const WIDGETS_CONFIG = 'vite.widgets.config.ts';
const API_CONFIG = 'scripts/build/vite.api.config.ts';
const COMMON_INPUTS = ['package-lock.json', 'scripts/build', 'api/contract'];

const PARTS = {
  shell: {
    inputs: ['shell', 'widgets', SHELL_CONFIG],
    outputs: ['dist/shell/client', 'dist/shell/server'],
    builds: [
      [SHELL_CONFIG, 'client'],
      [SHELL_CONFIG, 'server'],
    ],
  },
  widgets: {
    inputs: ['widgets', WIDGETS_CONFIG],
    outputs: ['dist/widgets', 'dist/embed'],
    builds: [
      [WIDGETS_CONFIG, 'remote'],
      [WIDGETS_CONFIG, 'embed'],
    ],
  },
  panel: {
    inputs: ['shell', 'widgets/runtime/tokens.css', SHELL_CONFIG],
    outputs: ['dist/panel'],
    builds: [[SHELL_CONFIG, 'panel']],
  },
  api: { inputs: ['api', 'package.json'], outputs: ['dist/api'], builds: [[API_CONFIG, 'api']] },
} satisfies Record<string, Part>;

export type PartName = keyof typeof PARTS;

export const PART_NAMES = Object.keys(PARTS) as PartName[];

const stampFile = (name: PartName): string => `dist/.stamps/${name}`;

function currentStamp(name: PartName): string {
  const runtime = name === 'widgets' ? (process.env.EMBED_RUNTIME ?? '') : '';
  return sourceHash([...COMMON_INPUTS, ...PARTS[name].inputs]) + runtime;
}

function isFresh(name: PartName): boolean {
  return (
    [stampFile(name), ...PARTS[name].outputs].every((path) => existsSync(path)) &&
    readFileSync(stampFile(name), 'utf8') === currentStamp(name)
  );
}

async function buildPart(name: PartName): Promise<boolean> {
  console.error(`Building ${name}…`);
  const stamp = currentStamp(name);
  rmSync(stampFile(name), { force: true });
  // A process for each build: the federation plugin keeps its options in module state.
  for (const [config, mode] of PARTS[name].builds) {
    const args = ['build', '--config', config, '--mode', mode, '--logLevel', 'warn'];
    const built = await runNode([packageBin('vite'), ...args], {
      // Standard output stays clean for `npm pack --json`.
      stdio: ['ignore', process.stderr, process.stderr],
      env: { ...process.env, NODE_ENV: 'production' },
    });
    if (!built) return false;
  }
  mkdirSync('dist/.stamps', { recursive: true });
  writeFileSync(stampFile(name), stamp);
  return true;
}

/** Builds those of the parts whose sources changed, and returns their names. */
export async function buildStale(names: PartName[] = PART_NAMES): Promise<PartName[]> {
  const stale = names.filter((name) => !isFresh(name));
  const queue = [...stale];
  const failed: PartName[] = [];
  const work = async (): Promise<void> => {
    for (let name = queue.shift(); name; name = queue.shift()) {
      if (!(await buildPart(name))) failed.push(name);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) throw new OperatorError(`The build failed: ${failed.join(', ')}.`);
  return stale;
}
