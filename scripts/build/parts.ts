import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import pLimit from 'p-limit';
import { OperatorError } from '#platform/operator-error';
import { packageBin, runNode } from '../setup/process';
import { sourceHash } from './source-hash';

interface Part {
  inputs: string[];
  /** Each is a Vite config, its mode and the folder that it fills. */
  builds: [config: string, mode: string, output: string][];
}

const SHELL_CONFIG = 'vite.shell.config.ts';
const WIDGETS_CONFIG = 'vite.widgets.config.ts';
const API_CONFIG = 'scripts/build/vite.api.config.ts';
const COMMON_INPUTS = [
  'package-lock.json',
  'scripts/build',
  'api/contract',
  'api/platform/compress.ts',
];

const PARTS = {
  shell: {
    inputs: ['shell', 'widgets', SHELL_CONFIG],
    builds: [
      [SHELL_CONFIG, 'client', 'dist/shell/client'],
      [SHELL_CONFIG, 'server', 'dist/shell/server'],
    ],
  },
  widgets: {
    inputs: ['widgets', WIDGETS_CONFIG],
    builds: [
      [WIDGETS_CONFIG, 'remote', 'dist/widgets'],
      [WIDGETS_CONFIG, 'embed', 'dist/embed'],
    ],
  },
  panel: {
    inputs: ['shell', 'widgets/design', SHELL_CONFIG],
    builds: [[SHELL_CONFIG, 'panel', 'dist/panel']],
  },
  api: { inputs: ['api', 'package.json'], builds: [[API_CONFIG, 'api', 'dist/api']] },
} satisfies Record<string, Part>;

export type PartName = keyof typeof PARTS;

export const PART_NAMES = Object.keys(PARTS) as PartName[];

const stampFile = (name: PartName): string => `dist/.stamps/${name}`;

function currentStamp(name: PartName): string {
  const runtime = name === 'widgets' ? (process.env.EMBED_RUNTIME ?? '') : '';
  return sourceHash([...COMMON_INPUTS, ...PARTS[name].inputs]) + runtime;
}

function isFresh(name: PartName): boolean {
  const outputs = PARTS[name].builds.map(([, , output]) => output);
  return (
    [stampFile(name), ...outputs].every((path) => existsSync(path)) &&
    readFileSync(stampFile(name), 'utf8') === currentStamp(name)
  );
}

/** A process for each build: the federation plugin keeps its options in module state. */
function runVite(config: string, mode: string, outDir: string): Promise<boolean> {
  const args = ['build', '--config', config, '--mode', mode, '--logLevel', 'warn'];
  return runNode([packageBin('vite'), ...args, '--outDir', resolve(outDir)], {
    // Standard output stays clean for `npm pack --json`.
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...process.env, NODE_ENV: 'production' },
  });
}

/** Built aside and then moved in: a server reads no half-written file, and a failure loses nothing. */
async function buildPart(name: PartName): Promise<boolean> {
  console.error(`Building ${name}…`);
  const stamp = currentStamp(name);
  const { builds } = PARTS[name];
  const aside = (output: string): string => `${output}.next`;
  try {
    for (const [config, mode, output] of builds) {
      rmSync(aside(output), { recursive: true, force: true });
      if (!(await runVite(config, mode, aside(output)))) return false;
    }
    rmSync(stampFile(name), { force: true });
    for (const [, , output] of builds) {
      rmSync(output, { recursive: true, force: true });
      renameSync(aside(output), output);
    }
  } finally {
    for (const [, , output] of builds) rmSync(aside(output), { recursive: true, force: true });
  }
  mkdirSync('dist/.stamps', { recursive: true });
  writeFileSync(stampFile(name), stamp);
  return true;
}

/** Builds those of the parts whose sources changed, and returns their names. */
export async function buildStale(names: PartName[] = PART_NAMES): Promise<PartName[]> {
  const stale = names.filter((name) => !isFresh(name));
  const built = await pLimit(availableParallelism()).map(stale, buildPart);
  const failed = stale.filter((_, index) => !built[index]);
  if (failed.length > 0) throw new OperatorError(`The build failed: ${failed.join(', ')}.`);
  return stale;
}
