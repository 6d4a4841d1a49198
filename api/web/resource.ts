import { createHash } from 'node:crypto';
import type { Context } from 'koa';
import { compress, type Effort } from '#platform/compress';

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

export type Bodies = Partial<Record<Encoding, Buffer>> & { identity: Buffer };

interface ResourceSource {
  bodies: Bodies;
  type: string;
  headers: HeaderMap;
  status?: number;
}

export function createResource({
  bodies,
  type,
  status = 200,
  ...source
}: ResourceSource): Resource {
  // Weak, because it stands for the content in every encoding.
  const etag = `W/"${createHash('sha256').update(bodies.identity).digest('base64url').slice(0, 22)}"`;
  const headers = { ...source.headers, ETag: etag, Vary: 'Accept-Encoding' };
  const variant = (body: Buffer, encoding?: Encoding): Variant => ({
    body,
    headers: {
      ...headers,
      'Content-Type': type,
      'Content-Length': String(body.length),
      ...(encoding && { 'Content-Encoding': encoding }),
    },
  });
  const variants = {
    identity: variant(bodies.identity),
    br: bodies.br && variant(bodies.br, 'br'),
    gzip: bodies.gzip && variant(bodies.gzip, 'gzip'),
  };
  return { status, etag, headers, variants };
}

export async function textResource(
  text: string,
  source: Omit<ResourceSource, 'bodies'>,
  effort?: Effort,
): Promise<Resource> {
  const identity = Buffer.from(text);
  return createResource({ ...source, bodies: { identity, ...(await compress(identity, effort)) } });
}

/** For what is in the database alone, while that is down. */
export const UNAVAILABLE = createResource({
  status: 503,
  bodies: { identity: Buffer.from('Spróbuj ponownie za chwilę. Please try again in a moment.\n') },
  type: 'text/plain; charset=utf-8',
  headers: { 'Retry-After': '30', 'Cache-Control': 'no-store' },
});

/** Writes the prepared headers in one call; setting them one by one halves the throughput. */
export function sendResource(ctx: Context, { status, etag, headers, variants }: Resource): void {
  ctx.respond = false;
  if (status === 200 && ctx.req.headers['if-none-match']?.includes(etag.slice(2))) {
    ctx.res.writeHead(304, headers).end();
    return;
  }
  const encoding = (['br', 'gzip'] as const).find((name) => ctx.acceptsEncodings(name));
  const variant = variants[encoding ?? 'identity'] ?? variants.identity;
  ctx.res.writeHead(status, variant.headers).end(ctx.method === 'HEAD' ? undefined : variant.body);
}
