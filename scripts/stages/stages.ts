import type { StdioOptions } from 'node:child_process';
import { buildStale } from '../build/parts';
import { ensureChromium } from '../setup/chromium';
import { ensureCypress } from '../setup/cypress';
import { missingEngines } from '../setup/engines';
import { packageBin, runNode } from '../setup/process';
import { runVitest } from './run-vitest';

/** Which tests each command runs, by Vitest's tags. */
const SUITES = { quick: '!release && !slow', usual: '!release', release: 'release' };
export type Suite = keyof typeof SUITES;

export interface StageOptions {
  stdio: StdioOptions;
  suite: Suite;
}

export interface StageResult {
  passed: boolean;
  /** Each failed test with its error. A CI service may show only the end of the log. */
  failures?: string[];
  /** What this machine could not run. */
  notRun?: string[];
}

export interface Stage {
  /** Runs before any stage has started, so it may build and install. Resolves to why not to run. */
  prepare?(): Promise<string | undefined>;
  run(options: StageOptions): Promise<StageResult>;
}

async function lint({ stdio, suite }: StageOptions): Promise<StageResult> {
  // The full run uses no cache: a type that changes can break a rule in a file that did not.
  const cache =
    suite === 'quick' ? ['--cache', '--cache-location=node_modules/.cache/eslint/'] : [];
  const results = [
    await runNode([packageBin('eslint'), '--max-warnings=0', ...cache, '.'], { stdio }),
    await runNode([packageBin('prettier'), '--check', '--cache', '.'], { stdio }),
    await runNode([packageBin('knip')], { stdio }),
  ];
  return { passed: results.every(Boolean) };
}

function vitest(project: string): Stage['run'] {
  return ({ stdio, suite }) =>
    runVitest(
      [`--project=${project}`, `--tags-filter=${SUITES[suite]}`],
      `.artifacts/${project}-summary.json`,
      stdio,
    );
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
  unit: { run: vitest('unit') },
  cypress: {
    prepare: async () => (await ensureCypress()) ?? build(),
    run: async ({ stdio }) => ({
      passed: await runNode([packageBin('cypress'), 'run', '--no-runner-ui'], { stdio }),
    }),
  },
  browser: {
    prepare: () => ensureChromium().then(build),
    run: vitest('browser'),
  },
  engines: {
    prepare: async () => missingEngines() ?? ensureChromium().then(build),
    run: vitest('engines'),
  },
  system: { prepare: build, run: vitest('system') },
} satisfies Record<string, Stage>;

export type StageName = keyof typeof STAGES;
