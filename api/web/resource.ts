import type { Context } from 'koa';
import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

export type HeaderMap = Record<string, string>;

type Encoding = 'br' | 'gzip' | 'identity';

interface Variant {
  body: Buffer;
  headers: HeaderMap;
}

/** A response held in memory in each encoding, with its headers ready. */
export interface Resource {
  status: number;
  etag: string;
  /** Without the headers that describe a body. */
  headers: HeaderMap;
  variants: Partial<Record<Encoding, Variant>> & { identity: Variant };
}

interface ResourceSource {
  body: Buffer | string;
  type: string;
  headers: HeaderMap;
  status?: number;
}

const COMPRESSIBLE = /^text\/|json|xml/;
const BROTLI_QUALITY = { quick: 5, best: 11 };

function brotli(body: Buffer, quality: number): Promise<Buffer> {
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: quality,
    [constants.BROTLI_PARAM_SIZE_HINT]: body.length,
  };
  return promisify(brotliCompress)(body, { params });
}

/** One at a time, so that the thread pool stays free for requests. */
let slowCompression: Promise<unknown> = Promise.resolve();

export async function createResource(source: ResourceSource): Promise<Resource> {
  const body = Buffer.from(source.body);
  // Weak, because it stands for the content in every encoding.
  const etag = `W/"${createHash('sha256').update(body).digest('base64url').slice(0, 22)}"`;
  const headers = { ...source.headers, ETag: etag, Vary: 'Accept-Encoding' };
  const variant = (bytes: Buffer, encoding?: Encoding): Variant => ({
    body: bytes,
    headers: {
      ...headers,
      'Content-Type': source.type,
      'Content-Length': String(bytes.length),
      ...(encoding && { 'Content-Encoding': encoding }),
    },
  });

  const variants: Resource['variants'] = { identity: variant(body) };
  if (COMPRESSIBLE.test(source.type)) {
    variants.gzip = variant(await promisify(gzip)(body, { level: 9 }), 'gzip');
    // The best Brotli takes up to a second, so the first visitors get a quick one.
    variants.br = variant(await brotli(body, BROTLI_QUALITY.quick), 'br');
    slowCompression = slowCompression
      .then(() => brotli(body, BROTLI_QUALITY.best))
      .then((best) => (variants.br = variant(best, 'br')))
      .catch(() => undefined);
  }
  return { status: source.status ?? 200, etag, headers, variants };
}

/** Nearly all browsers send the same header, so the last answer is usually the next. */
let negotiated = { header: '', encoding: 'identity' as Encoding };

function negotiateEncoding(ctx: Context): Encoding {
  const header = ctx.req.headers['accept-encoding'] ?? '';
  if (header !== negotiated.header) {
    const best = (['br', 'gzip'] as const).find((encoding) => ctx.acceptsEncodings(encoding));
    negotiated = { header, encoding: best ?? 'identity' };
  }
  return negotiated.encoding;
}

/** Writes the prepared headers in one call; setting them one by one halves the throughput. */
export function sendResource(ctx: Context, { status, etag, headers, variants }: Resource): void {
  ctx.respond = false;
  if (status === 200 && ctx.req.headers['if-none-match']?.includes(etag.slice(2))) {
    ctx.res.writeHead(304, headers).end();
    return;
  }
  const variant = variants[negotiateEncoding(ctx)] ?? variants.identity;
  ctx.res.writeHead(status, variant.headers).end(ctx.method === 'HEAD' ? undefined : variant.body);
}
