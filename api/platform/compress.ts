import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** `best` takes about a second for a large script. `quick` is a tenth larger, and takes a thirtieth. */
const EFFORTS = { best: { br: 11, gzip: 9 }, quick: { br: 4, gzip: 4 } };

export type Effort = keyof typeof EFFORTS;

export async function compress(
  body: Buffer,
  effort: Effort = 'best',
): Promise<{ br: Buffer; gzip: Buffer }> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: EFFORTS[effort].br };
  return {
    br: await promisify(brotliCompress)(body, { params }),
    gzip: await promisify(gzip)(body, { level: EFFORTS[effort].gzip }),
  };
}
