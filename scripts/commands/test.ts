import { OperatorError } from '#platform/operator-error';
import { runStages, type Plan } from '../stages/run-stages';

// The browser tests run alone, since on a busy machine the site's own deadlines change what they see.
const PLAN: Plan = [
  [
    ['cypress', 'system'],
    ['lint', 'types', 'unit'],
  ],
  [['browser']],
];

/** Runs the named stages, or all. A failing stage does not hide the others. */
export default async function test(args: string[]): Promise<void> {
  const known: string[] = PLAN.flat(2);
  const unknown = args.find((name) => !known.includes(name));
  if (unknown)
    throw new OperatorError(`Unknown stage "${unknown}". Choose from: ${known.join(', ')}.`);
  const isChosen = (name: string) => args.length === 0 || args.includes(name);
  await runStages(
    PLAN.map((step) => step.map((lane) => lane.filter(isChosen))),
    'usual',
  );
}
