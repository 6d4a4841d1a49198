import type { StdioOptions } from 'node:child_process';
import { buildStale } from '../build/parts';
import { ensureChromium } from '../setup/chromium';
import { ensureCypress } from '../setup/cypress';
import { missingEngines } from '../setup/engines';
import { packageBin, runNode } from '../setup/process';
import { runVitest } from './run-vitest';

export interface StageOptions {
  stdio: StdioOptions;
  /** Lints only what changed since the last run, and leaves out the slow unit tests. */
  quick: boolean;
}

export interface StageResult {
  passed: boolean;
  /** Each failed test with its error. A CI service may show only the end of the log. */
  failures?: string[];
  /** What this machine could not run. */
  notRun?: string[];
}

export interface Stage {
  /** It waits for the other stages. On a busy machine the site's own deadlines change what it sees. */
  runsAlone?: boolean;
  /** Runs before any stage has started, so it may build and install. Resolves to why not to run. */
  prepare?(): Promise<string | undefined>;
  run(options: StageOptions): Promise<StageResult>;
}

async function lint({ stdio, quick }: StageOptions): Promise<StageResult> {
  // The full run uses no cache: a type that changes can break a rule in a file that did not.
  const cache = quick ? ['--cache', '--cache-location=node_modules/.cache/eslint/'] : [];
  const linted = await runNode([packageBin('eslint'), '--max-warnings=0', ...cache, '.'], {
    stdio,
  });
  const formatted = await runNode([packageBin('prettier'), '--check', '--cache', '.'], { stdio });
  return { passed: linted && formatted };
}

async function vitest(projects: string[], { stdio }: StageOptions): Promise<StageResult> {
  const selected = projects.map((name) => `--project=${name}`);
  return runVitest(selected, `.artifacts/${projects[0]}-summary.json`, stdio);
}

async function unit(options: StageOptions): Promise<StageResult> {
  if (!options.quick) return vitest(['unit', 'slow-unit'], options);
  const { notRun = [], ...result } = await vitest(['unit'], options);
  return { ...result, notRun: [...notRun, 'the slow unit tests, listed in vitest.config.ts'] };
}

async function build(): Promise<undefined> {
  await buildStale();
}

export const STAGES = {
  lint: { run: lint },
  types: {
    run: async ({ stdio }) => ({
      passed: await runNode([packageBin('typescript', 'tsc')], { stdio }),
    }),
  },
  unit: { run: unit },
  cypress: {
    runsAlone: true,
    prepare: async () => (await ensureCypress()) ?? build(),
    run: async ({ stdio }) => ({
      passed: await runNode([packageBin('cypress'), 'run'], { stdio }),
    }),
  },
  browser: {
    runsAlone: true,
    prepare: () => ensureChromium().then(build),
    run: (options) => vitest(['browser'], options),
  },
  engines: {
    runsAlone: true,
    prepare: async () => missingEngines() ?? ensureChromium().then(build),
    run: (options) => vitest(['engines'], options),
  },
  system: { prepare: build, run: (options) => vitest(['system'], options) },
} satisfies Record<string, Stage>;

export type StageName = keyof typeof STAGES;
