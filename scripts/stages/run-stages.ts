import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { OperatorError } from '#platform/operator-error';
import { STAGES, type Stage, type StageName, type StageOptions, type Suite } from './stages';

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

/** Steps follow one another. Within a step the lanes run side by side, each with its stages in order. */
export type Plan = StageName[][][];

/** Prints each stage's output when it ends, and then a summary. */
export async function runStages(plan: Plan, suite: Suite): Promise<void> {
  const verdicts = new Map<StageName, Verdict | undefined>();
  for (const name of plan.flat(2)) verdicts.set(name, await prepare(STAGES[name]));

  mkdirSync('.artifacts', { recursive: true });
  async function runLane(names: StageName[]): Promise<void> {
    for (const name of names.filter((other) => !verdicts.get(other))) {
      const logFile = `.artifacts/${name}.log`;
      console.log(`Running ${name}, with its output in ${logFile}…`);
      const log = openSync(logFile, 'w');
      verdicts.set(name, await run(STAGES[name], { stdio: ['ignore', log, log], suite }));
      closeSync(log);
      console.log(`\n== ${name} ==\n${readFileSync(logFile, 'utf8')}`);
    }
  }
  for (const lanes of plan) await Promise.all(lanes.map(runLane));

  console.log('\n== summary ==');
  for (const [name, verdict] of verdicts) {
    console.log(`${name}: ${verdict?.text}`);
    if (verdict?.failed) process.exitCode = 1;
  }
}
