import { startProduct } from '#testing/api/product';
import { addNotes, addPicture, logIn, photograph } from './filled-site';
import { requestsPerSecond, residentMegabytes } from './load';
import { interleavedMedians, type BenchRow } from './row';

const ROUNDS = 9;
/** Two runs on one server differ by about this much. */
const AS_FAST = { atLeast: 0.9 };

async function startWith(notes: number) {
  const product = await startProduct();
  const staff = await logIn(product);
  await addNotes(staff, notes);
  return { ...product, staff, notes, read: 0 };
}

type Site = Awaited<ReturnType<typeof startWith>>;

function pagesPerSecond(site: Site, count: number, pathOf: (index: number) => string) {
  const request = (index: number) =>
    `GET ${pathOf(index)} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: br\r\n\r\n`;
  return requestsPerSecond({ port: Number(site.env.PORT), request, status: 200, count });
}

async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export default async function news(): Promise<BenchRow[]> {
  const [small, large] = [await startWith(200), await startWith(2000)];
  const rows: BenchRow[] = [];
  async function compare(row: Omit<BenchRow, 'value'>, measure: (site: Site) => Promise<number>) {
    const { few, many } = await interleavedMedians(ROUNDS, {
      few: () => measure(small),
      many: () => measure(large),
    });
    rows.push({ ...row, value: many, baseline: { name: 'with 200', value: few } });
  }
  const served = (work: string) => ({
    work: `${work}, with 2,000 notes`,
    unit: 'req/s',
    target: AS_FAST,
  });
  const memory = (when: string) =>
    compare({ work: `Server memory ${when}`, unit: 'MB', target: { atMost: 1.3 } }, ({ pid }) =>
      Promise.resolve(residentMegabytes(pid)),
    );

  try {
    for (const path of ['/', '/aktualnosci', '/aktualnosci/wpis-7'])
      await compare(served(path), (site) => pagesPerSecond(site, 30_000, () => path));
    await memory('after publishing and those pages');
    await compare(served('Every note in turn'), (site) =>
      pagesPerSecond(site, 400, () => `/aktualnosci/wpis-${site.read++ % site.notes}`),
    );
    await memory('after rendering each note');
    await compare({ work: "The panel's list", unit: 'ms' }, ({ staff }) =>
      milliseconds(() => staff('GET', '/news')),
    );
    const file = await photograph();
    await compare({ work: 'Uploading 12 megapixels', unit: 'ms' }, ({ staff }) =>
      milliseconds(() => addPicture(staff, file)),
    );
    return rows;
  } finally {
    await Promise.all([small.stop(), large.stop()]);
  }
}
