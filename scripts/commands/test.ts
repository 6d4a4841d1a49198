import { OperatorError } from '#platform/operator-error';
import { runStages } from '../stages/run-stages';
import { STAGES, type StageName } from '../stages/stages';

/** Runs the named stages, or all. A failing stage does not hide the others. */
export default async function test(args: string[]): Promise<void> {
  const known = Object.keys(STAGES) as StageName[];
  const unknown = args.find((name) => !(name in STAGES));
  if (unknown)
    throw new OperatorError(`Unknown stage "${unknown}". Choose from: ${known.join(', ')}.`);
  const names = known.filter((name) => args.length === 0 || args.includes(name));

  // The system tests often wait, so lint, types and the unit tests run meanwhile.
  await runStages(names, ['system']);
}
