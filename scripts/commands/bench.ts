import { cpus, totalmem } from 'node:os';
import { exitOnSignals } from '#api/cli/signals';
import { OperatorError } from '#platform/operator-error';
import type { BenchRow } from '../bench/row';
import { formatTable } from '../bench/table';
import { buildStale } from '../build/parts';

const BENCHMARKS = [
  'banner',
  'page-weight',
  'lighthouse',
  'serving',
  'content',
  'news',
  'intake',
  'memory',
  'backup',
  'panel',
  'scan',
];

export default async function bench(args: string[]): Promise<void> {
  const unknown = args.find((name) => !BENCHMARKS.includes(name));
  if (unknown) {
    throw new OperatorError(
      `Unknown benchmark "${unknown}". Choose from: ${BENCHMARKS.join(', ')}.`,
    );
  }
  exitOnSignals();
  await buildStale();
  const memory = Math.round(totalmem() / 2 ** 30);
  console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memory} GiB, Node ${process.version}`);
  for (const name of args.length > 0 ? args : BENCHMARKS) {
    console.error(`\nMeasuring: ${name}…`);
    const benchmark = (await import(`../bench/${name}.ts`)) as { default(): Promise<BenchRow[]> };
    console.log(`\n${formatTable(await benchmark.default())}`);
  }
}
