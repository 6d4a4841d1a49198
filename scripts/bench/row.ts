/** One line of the benchmark's table. */
export interface BenchRow {
  work: string;
  unit: string;
  /** The median of our runs. */
  value: number;
  baseline?: { name: string; value: number };
  /** Applies to the ratio, or to the value if it is absolute or there is no baseline. */
  target?: ({ atMost: number } | { atLeast: number }) & { isAbsolute?: boolean };
}

export function median(samples: number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** Runs the contenders in turn, round after round, so that drift hits them all alike. */
export async function interleavedMedians<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(contenders) as Name[];
  const samples = new Map(names.map((name) => [name, [] as number[]]));
  for (let round = 0; round < rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) {
      samples.get(name)?.push(await contenders[name]());
    }
  }
  const medians = names.map((name) => [name, median(samples.get(name) ?? [])]);
  return Object.fromEntries(medians) as Record<Name, number>;
}
