import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startProduct, type Product } from '#testing/api/product';
import { runCli } from '#testing/api/reduta-process';
import { freshDatabase } from '#testing/api/test-database';
import { newKeyPair } from '#api/backups/encryption';
import { sendEnquiries } from './enquiries';
import { interleavedMedians, median, type BenchRow } from './row';

// Read from Linux, because Node's maxRSS starts at the size of the parent process.
const PRINT_PEAK = `import { readFileSync } from "node:fs";
  process.on("exit", () => console.error(readFileSync("/proc/self/status", "utf8")));`;

async function peakMegabytes(env: Product['env'], args: string[]): Promise<number> {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(PRINT_PEAK)}`;
  const { code, stderr } = await runCli(args, { ...env, NODE_OPTIONS });
  if (code !== 0) throw new Error(stderr);
  return (Number(/VmHWM:\s*(\d+)/.exec(stderr)?.[1]) * 1024) / 1e6;
}

export default async function backup(): Promise<BenchRow[]> {
  const folder = await mkdtemp(join(tmpdir(), 'reduta-bench-'));
  const [small, large] = [await startProduct(), await startProduct()];
  try {
    await sendEnquiries(Number(small.env.PORT), 10_000);
    await sendEnquiries(Number(large.env.PORT), 100_000);
    const { publicKey, privateKey } = await newKeyPair();
    const keyFile = join(folder, 'key');
    await writeFile(keyFile, privateKey);
    const rows: BenchRow[] = [];
    for (const command of ['backup', 'restore']) {
      const seconds = { small: [] as number[], large: [] as number[], encrypted: [] as number[] };
      async function peakOf(product: Product, name: keyof typeof seconds): Promise<number> {
        // A restore adds only what is missing, so it gets an empty database.
        const empty = command === 'restore' ? await freshDatabase() : undefined;
        const BACKUP_PUBLIC_KEY = name === 'encrypted' ? publicKey : '';
        const env = { ...product.env, BACKUP_PUBLIC_KEY, ...(empty && { MONGODB_URI: empty.uri }) };
        const key = empty ? ['--key', keyFile] : [];
        const startedAt = performance.now();
        const peak = await peakMegabytes(env, [command, join(folder, name), ...key]);
        seconds[name].push((performance.now() - startedAt) / 1000);
        await empty?.drop();
        return peak;
      }
      const peaks = await interleavedMedians(3, {
        small: () => peakOf(small, 'small'),
        large: () => peakOf(large, 'large'),
        encrypted: () => peakOf(large, 'encrypted'),
      });
      rows.push(
        {
          work: `Peak memory of ${command}, 100,000 messages`,
          unit: 'MB',
          value: peaks.large,
          baseline: { name: '10,000', value: peaks.small },
          target: { atMost: 1.3 },
        },
        {
          work: `Time of ${command}, 100,000 messages`,
          unit: 's',
          value: median(seconds.large),
          baseline: { name: '10,000', value: median(seconds.small) },
        },
        {
          work: `Peak memory of ${command}, encrypted`,
          unit: 'MB',
          value: peaks.encrypted,
          baseline: { name: 'unencrypted', value: peaks.large },
          target: { atMost: 1.3 },
        },
        {
          work: `Time of ${command}, encrypted`,
          unit: 's',
          value: median(seconds.encrypted),
          baseline: { name: 'unencrypted', value: median(seconds.large) },
          target: { atMost: 1.3 },
        },
      );
    }
    return rows;
  } finally {
    await Promise.all([small.stop(), large.stop(), rm(folder, { recursive: true })]);
  }
}
