import { OperatorError } from '#platform/operator-error';
import { buildStale, PART_NAMES, type PartName } from '../build/parts';

function toPartName(word: string): PartName {
  const name = PART_NAMES.find((part) => part === word);
  if (!name)
    throw new OperatorError(`Unknown part "${word}". Choose from: ${PART_NAMES.join(', ')}.`);
  return name;
}

export default async function build(args: string[]): Promise<void> {
  const built = await buildStale(args.length > 0 ? args.map(toPartName) : undefined);
  console.error(built.length > 0 ? 'Built.' : 'The build is up to date.');
}
