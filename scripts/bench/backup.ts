import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startProduct, type Product } from '../testing/api/product';
import { runCli } from '../testing/api/reduta-process';
import { sendEnquiries } from './enquiries';
import { interleavedMedians, type BenchRow } from './row';

const PRINT_PEAK = "process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

async function peakMegabytes({ env }: Product, args: string[]): Promise<number> {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(PRINT_PEAK)}`;
  const { code, stderr } = await runCli(args, { ...env, NODE_OPTIONS });
  if (code !== 0) throw new Error(stderr);
  return (Number(stderr) * 1024) / 1e6;
}

export default async function backup(): Promise<BenchRow[]> {
  const folder = await mkdtemp(join(tmpdir(), 'reduta-bench-'));
  const [small, large] = [await startProduct(), await startProduct()];
  try {
    await sendEnquiries(Number(small.env.PORT), 10_000);
    await sendEnquiries(Number(large.env.PORT), 100_000);
    const rows: BenchRow[] = [];
    for (const [command = '', ...flags] of [['backup'], ['restore', '--yes']]) {
      const peaks = await interleavedMedians(3, {
        small: () => peakMegabytes(small, [command, join(folder, 'small'), ...flags]),
        large: () => peakMegabytes(large, [command, join(folder, 'large'), ...flags]),
      });
      rows.push({
        work: `Peak memory of ${command}, 100,000 messages`,
        unit: 'MB',
        value: peaks.large,
        baseline: { name: '10,000', value: peaks.small },
        target: { atMost: 1.3 },
      });
    }
    return rows;
  } finally {
    await Promise.all([small.stop(), large.stop(), rm(folder, { recursive: true })]);
  }
}
