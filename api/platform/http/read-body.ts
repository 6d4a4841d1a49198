import { isUtf8 } from 'node:buffer';
import type { Context } from 'koa';
import { koaBody } from 'koa-body';
import { SECOND, withDeadline } from '../time';
import { ApiError } from './api-error';

const MAX_BODY_BYTES = 128 * 1024;
const BODY_DEADLINE_MS = 10 * SECOND;

const JSON_TYPE = /^application\/json\s*(;|$)/i;
const FORM_TYPE = /^application\/x-www-form-urlencoded\s*(;|$)/i;
const FOREIGN_CHARSET = /;\s*charset\s*=(?!\s*"?(utf-?8|us-ascii)\b)/i;

type Body = Record<string, unknown>;

const parse = koaBody({
  jsonLimit: MAX_BODY_BYTES,
  // As text: its form parser decodes all of an oversized form, and stumbles on a bare `%` or `]=`.
  urlencoded: false,
  textTypes: ['urlencoded'],
  // An oversized form is refused too, but a browser shows an answer only once it has sent it all.
  textLimit: 8 * MAX_BODY_BYTES,
  onError(error) {
    throw new ApiError('status' in error && error.status === 413 ? 'payload_too_large' : 'invalid');
  },
});

/**
 * Gives what `pick` takes from the body. The body itself is dropped: parsed, it can take twenty
 * times the room of its bytes, so no request may hold it while it waits for the database.
 */
async function readBody<Picked>(
  ctx: Context,
  expectedType: RegExp,
  pick: (body: Body, bytes: Buffer) => Picked,
): Promise<Picked> {
  const type = ctx.get('Content-Type');
  const compressed = !['', 'identity'].includes(ctx.get('Content-Encoding'));
  if (!expectedType.test(type) || FOREIGN_CHARSET.test(type) || compressed) {
    throw new ApiError('unsupported_media_type');
  }
  const chunks: Buffer[] = [];
  ctx.req.on('data', (chunk: Buffer) => chunks.push(chunk));
  const parsing = parse(ctx, () => Promise.resolve()) as Promise<void>;
  await withDeadline(parsing, BODY_DEADLINE_MS, () => new ApiError('request_timeout')).finally(() =>
    ctx.req.removeAllListeners('data'),
  );
  const { body } = ctx.request;
  ctx.request.body = undefined;
  const bytes = Buffer.concat(chunks);
  // koa-body has no option to refuse bad UTF-8, and "Józef" would be stored with a U+FFFD.
  if (bytes.length === 0 || Array.isArray(body) || !isUtf8(bytes)) throw new ApiError('invalid');
  return pick(body as Body, bytes);
}

export function readJson<Picked>(
  ctx: Context,
  pick: (body: Body, bytes: Buffer) => Picked,
): Promise<Picked> {
  return readBody(ctx, JSON_TYPE, pick);
}

export function isFormPost(ctx: Context): boolean {
  return FORM_TYPE.test(ctx.get('Content-Type'));
}

/** The named fields of a form. Of an oversized one, only what fits in the limit is looked at. */
export function readForm<Name extends string>(
  ctx: Context,
  names: readonly Name[],
): Promise<{ fields: Record<Name, string>; oversized: boolean }> {
  return readBody(ctx, FORM_TYPE, (_, bytes) => {
    const oversized = bytes.length > MAX_BODY_BYTES;
    const text = bytes.toString('utf8', 0, MAX_BODY_BYTES);
    if (!oversized && !isUtf8(Buffer.from(unescape(bytes.toString('latin1')), 'latin1')))
      throw new ApiError('invalid');
    const form = new URLSearchParams(text);
    const fields = names.map((name) => [name, form.getAll(name).at(-1) ?? '']);
    return { fields: Object.fromEntries(fields) as Record<Name, string>, oversized };
  });
}
