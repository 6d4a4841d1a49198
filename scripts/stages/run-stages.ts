import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { OperatorError } from '#platform/operator-error';
import { STAGES, type Stage, type StageName, type StageOptions } from './stages';

/** A stage's line in the summary. */
interface Verdict {
  text: string;
  failed: boolean;
}

/** Gives a verdict only for a stage that cannot run. CI must run them all. */
async function prepare(stage: Stage): Promise<Verdict | undefined> {
  try {
    const obstacle = await stage.prepare?.();
    if (!obstacle) return undefined;
    return { text: `DID NOT RUN. ${obstacle}`, failed: process.env.CI === 'true' };
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    return { text: `DID NOT RUN. ${error.message}`, failed: true };
  }
}

async function run(stage: Stage, options: StageOptions): Promise<Verdict> {
  const startedAt = Date.now();
  const { passed, failures = [], notRun = [] } = await stage.run(options);
  const seconds = Math.round((Date.now() - startedAt) / 1000);
  const lines = [
    `${passed ? 'passed' : 'FAILED'} in ${seconds} s`,
    ...failures.map((failure) => `  failed: ${failure}`),
    ...notRun.map((test) => `  did not run: ${test}`),
  ];
  return { text: lines.join('\n'), failed: !passed };
}

/**
 * Runs the stages in order and prints a summary. Those named in `alongside` start at once in the
 * background, and their output is printed when they have ended.
 */
export async function runStages(
  names: StageName[],
  alongside: StageName[],
  { quick = false } = {},
): Promise<void> {
  const verdicts = new Map<StageName, Verdict | undefined>();
  for (const name of names) verdicts.set(name, await prepare(STAGES[name]));
  const runnable = names.filter((name) => !verdicts.get(name));
  const background = runnable.length > 1 ? runnable.filter((name) => alongside.includes(name)) : [];

  mkdirSync('.artifacts', { recursive: true });
  const outputs = background.map(async (name) => {
    const logFile = `.artifacts/${name}.log`;
    const log = openSync(logFile, 'w');
    verdicts.set(name, await run(STAGES[name], { stdio: ['ignore', log, log], quick }));
    closeSync(log);
    return `\n== ${name} ==\n${readFileSync(logFile, 'utf8')}`;
  });
  async function finishBackground(): Promise<void> {
    if (outputs.length > 0) console.log(`\nWaiting for: ${background.join(', ')}…`);
    for (const output of await Promise.all(outputs.splice(0))) console.log(output);
  }

  for (const name of runnable.filter((other) => !background.includes(other))) {
    const stage: Stage = STAGES[name];
    if (stage.runsAlone) await finishBackground();
    console.log(`\n== ${name} ==`);
    verdicts.set(name, await run(stage, { stdio: 'inherit', quick }));
  }
  await finishBackground();

  console.log('\n== summary ==');
  for (const [name, verdict] of verdicts) {
    console.log(`${name}: ${verdict?.text}`);
    if (verdict?.failed) process.exitCode = 1;
  }
}
