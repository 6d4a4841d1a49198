import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

/** Both encodings at their best, which for a large script takes about a second. */
export async function compress(body: Buffer): Promise<{ br: Buffer; gzip: Buffer }> {
  return {
    br: await promisify(brotliCompress)(body),
    gzip: await promisify(gzip)(body, { level: 9 }),
  };
}
