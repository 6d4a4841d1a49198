import type { StdioOptions } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { packageBin, runNode } from '../setup/process';
import type { TestSummary } from './summary-reporter';

export async function runVitest(
  args: string[],
  summaryFile: string,
  stdio: StdioOptions,
): Promise<TestSummary & { passed: boolean }> {
  rmSync(summaryFile, { force: true });
  const reporters = ['default', resolve('scripts/stages/summary-reporter.ts')];
  const passed = await runNode(
    [packageBin('vitest'), 'run', ...args, ...reporters.map((name) => `--reporter=${name}`)],
    { stdio, env: { ...process.env, TEST_SUMMARY_FILE: summaryFile } },
  );
  if (!existsSync(summaryFile)) {
    return { passed: false, failures: ['Vitest stopped before its report'], notRun: [] };
  }
  return { passed, ...(JSON.parse(readFileSync(summaryFile, 'utf8')) as TestSummary) };
}
