import type { StdioOptions } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import type { JsonTestResults } from 'vitest/reporters';
import { buildStale } from '../build/parts';
import { ensureChromium } from '../setup/chromium';
import { ensureCypress } from '../setup/cypress';
import { missingEngines } from '../setup/engines';
import { packageBin, runNode } from '../setup/process';

export interface StageOptions {
  stdio: StdioOptions;
  /** Lints only what changed since the last run, and leaves out the slow unit tests. */
  quick: boolean;
}

export interface StageResult {
  passed: boolean;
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

function skippedTests(reportFile: string): string[] {
  if (!existsSync(reportFile)) return [];
  const { testResults } = JSON.parse(readFileSync(reportFile, 'utf8')) as JsonTestResults;
  return testResults
    .flatMap((file) => file.assertionResults)
    .filter(({ status }) => status === 'skipped')
    .map(({ fullName }) => fullName);
}

async function vitest(projects: string[], { stdio }: StageOptions): Promise<StageResult> {
  const report = `.artifacts/${projects[0]}.json`;
  rmSync(report, { force: true });
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  const selected = projects.map((name) => `--project=${name}`);
  const passed = await runNode([packageBin('vitest'), 'run', ...selected, ...reporters], { stdio });
  return { passed, notRun: skippedTests(report) };
}

async function unit(options: StageOptions): Promise<StageResult> {
  if (!options.quick) return vitest(['unit', 'slow-unit'], options);
  const { passed, notRun = [] } = await vitest(['unit'], options);
  return { passed, notRun: [...notRun, 'the slow unit tests, listed in vitest.config.ts'] };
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
