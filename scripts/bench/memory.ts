import { PANEL_HEADER } from '#contract/panel-session';
import { startProduct, type Product } from '#testing/api/product';
import { sendEnquiries } from './enquiries';
import { residentMegabytes } from './load';
import { interleavedMedians, type BenchRow } from './row';

const ACCOUNT = { username: 'benchmark', password: 'a password for the benchmark' };

/** Downloads every message as staff would, and returns the number of lines. */
async function exportEverything(product: Product): Promise<number> {
  await product.cli(['user', 'add', ACCOUNT.username, '--password-stdin'], {
    input: ACCOUNT.password,
  });
  const post = (path: string, body: object, cookie = ''): Promise<Response> =>
    fetch(`${product.url}/api/panel/${path}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', [PANEL_HEADER]: '1', Cookie: cookie },
      body: JSON.stringify(body),
    });
  const cookie = (await post('session', ACCOUNT)).headers.getSetCookie()[0]?.split(';')[0];
  const download = await post('messages/export', { format: 'csv' }, cookie);
  return (await download.text()).split('\n').length;
}

async function megabytesAfter(messages: number): Promise<number> {
  const product = await startProduct();
  try {
    await sendEnquiries(Number(product.env.PORT), messages);
    if ((await exportEverything(product)) < messages) throw new Error('The export is incomplete.');
    return residentMegabytes(product.pid);
  } finally {
    await product.stop();
  }
}

export default async function memory(): Promise<BenchRow[]> {
  const { small, large } = await interleavedMedians(3, {
    small: () => megabytesAfter(10_000),
    large: () => megabytesAfter(100_000),
  });
  const row = {
    work: 'Server memory after 100,000 messages and an export',
    unit: 'MB',
    value: large,
  };
  return [
    { ...row, baseline: { name: 'after 10,000', value: small }, target: { atMost: 1.3 } },
    { ...row, target: { atMost: 200 } },
  ];
}
