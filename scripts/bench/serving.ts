import { get, type IncomingMessage } from 'node:http';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { startProduct } from '#testing/api/product';
import { startBareKoa } from './baseline';
import { requestsPerSecond } from './load';
import { interleavedMedians, type BenchRow } from './row';

const PATH = '/uslugi/nis2';
const ENCODINGS = 'gzip, deflate, br, zstd';
const REQUEST = `GET ${PATH} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: ${ENCODINGS}\r\n\r\n`;

const load = (port: number): Promise<number> =>
  requestsPerSecond({ port, request: () => REQUEST, status: 200, count: 40_000 });

export default async function serving(): Promise<BenchRow[]> {
  const product = await startProduct();
  const port = Number(product.env.PORT);
  // Also the warm-up, during which the page reaches its final compression.
  await load(port);
  const request = get(product.url + PATH, { headers: { 'Accept-Encoding': ENCODINGS } });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  const bare = await startBareKoa({ page: [...(await buffer(response))] });
  try {
    await load(bare.port);
    const rates = await interleavedMedians(7, {
      ours: () => load(port),
      bare: () => load(bare.port),
    });
    const baseline = { name: 'bare Koa', value: rates.bare };
    const target = { atLeast: 0.8 };
    return [{ work: 'Serving a page', unit: 'req/s', value: rates.ours, baseline, target }];
  } finally {
    bare.stop();
    await product.stop();
  }
}
