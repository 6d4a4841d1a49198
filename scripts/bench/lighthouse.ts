import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROUTES } from '#shell/site/routes';
import { findChromium } from '../setup/chromium';
import { startProduct } from '#testing/api/product';
import { addNotes, addTeam, logIn } from './filled-site';
import { installPeer } from './peers';
import { median, type BenchRow } from './row';

const ROUNDS = 3;
const NEWS_PATHS = ['/aktualnosci', '/aktualnosci/wpis-0'];

interface Report {
  categories: Record<string, { score: number }>;
  audits: Record<string, { numericValue: number }>;
}

const score = (name: string) => (report: Report) => (report.categories[name]?.score ?? NaN) * 100;
const audit = (name: string) => (report: Report) => report.audits[name]?.numericValue ?? NaN;

const METRICS = [
  { name: 'performance', unit: '', read: score('performance'), target: { atLeast: 98 } },
  { name: 'accessibility', unit: '', read: score('accessibility'), target: { atLeast: 100 } },
  { name: 'best practices', unit: '', read: score('best-practices'), target: { atLeast: 100 } },
  { name: 'SEO', unit: '', read: score('seo'), target: { atLeast: 100 } },
  { name: 'CLS', unit: '', read: audit('cumulative-layout-shift'), target: { atMost: 0 } },
  { name: 'LCP', unit: 'ms', read: audit('largest-contentful-paint'), target: { atMost: 1800 } },
];

/** Lighthouse's own command, which starts a fresh browser for each run. */
async function runLighthouse(folder: string, url: string): Promise<Report> {
  const options = ['--output=json', '--quiet', '--no-enable-error-reporting'];
  // Chromium's sandbox does not start as root.
  const flags = `--chrome-flags=--headless=new${process.getuid?.() === 0 ? ' --no-sandbox' : ''}`;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [join(folder, 'cli/index.js'), url, ...options, flags, '--disable-full-page-screenshot'],
    { maxBuffer: 2 ** 26, env: { ...process.env, CHROME_PATH: findChromium() } },
  );
  return JSON.parse(stdout) as Report;
}

/** Each figure starts from the median of a page's runs. The English pages have the same templates. */
export default async function lighthouse(): Promise<BenchRow[]> {
  const folder = await installPeer('lighthouse');
  const product = await startProduct();
  const paths = ROUTES.filter(({ lang }) => lang === 'pl').map(({ path }) => path);
  const pages = [...paths, ...NEWS_PATHS].map((path) => ({ path, reports: [] as Report[] }));
  try {
    const staff = await logIn(product);
    await addTeam(staff, 12);
    await addNotes(staff, 20);
    for (let round = 0; round < ROUNDS; round++) {
      for (const { path, reports } of pages) {
        const run = (): Promise<Report> => runLighthouse(folder, product.url + path);
        // Lighthouse now and then fails to record its trace, and asks to be run again.
        const report = await run().catch(run).catch(run);
        reports.push(report);
        console.error(path, ...METRICS.map(({ read }) => Number(read(report).toFixed(3))));
      }
    }
  } finally {
    await product.stop();
  }

  return METRICS.map(({ name, unit, read, target }) => {
    const values = pages.map(({ reports }) => median(reports.map(read)));
    const value = 'atMost' in target ? Math.max(...values) : Math.min(...values);
    return { work: `Lighthouse ${name}, worst of ${values.length} pages`, unit, value, target };
  });
}
