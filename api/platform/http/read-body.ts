import { isUtf8 } from 'node:buffer';
import type { Context, Middleware } from 'koa';
import { koaBody } from 'koa-body';
import { SECOND, withDeadline } from '../time';
import { ApiError } from './api-error';

const MAX_BODY_BYTES = 128 * 1024;
const BODY_DEADLINE_MS = 10 * SECOND;

// koa-body only collects the bytes. Its parsers would hide bad UTF-8 behind U+FFFD and turn
// form fields such as `email[$ne]` into objects.
const collector = (textLimit: number): Middleware =>
  koaBody({
    json: false,
    urlencoded: false,
    text: true,
    textTypes: ['*/*'],
    textLimit,
    // With no encoding it gives a Buffer, which takes no room on the heap.
    encoding: '',
    onError(error) {
      const tooLarge = 'status' in error && error.status === 413;
      throw new ApiError(tooLarge ? 'payload_too_large' : 'invalid');
    },
  });

const collectJson = collector(MAX_BODY_BYTES);
/** An oversized form is refused too, but a browser shows an answer only once it has sent it all. */
const collectForm = collector(8 * MAX_BODY_BYTES);

const JSON_TYPE = /^application\/json\s*(;|$)/i;
const FORM_TYPE = /^application\/x-www-form-urlencoded\s*(;|$)/i;
const FOREIGN_CHARSET = /;\s*charset\s*=(?!\s*"?(utf-?8|us-ascii)\b)/i;

const utf8 = new TextDecoder('utf-8', { fatal: true });

async function readBytes(ctx: Context, expectedType: RegExp, collect: Middleware): Promise<Buffer> {
  const type = ctx.get('Content-Type');
  const compressed = !['', 'identity'].includes(ctx.get('Content-Encoding'));
  if (!expectedType.test(type) || FOREIGN_CHARSET.test(type) || compressed) {
    throw new ApiError('unsupported_media_type');
  }
  const reading = collect(ctx, () => Promise.resolve()) as Promise<void>;
  await withDeadline(reading, BODY_DEADLINE_MS, () => new ApiError('request_timeout'));
  return Buffer.isBuffer(ctx.request.body) ? ctx.request.body : Buffer.alloc(0);
}

/** The bytes of a JSON body, or else a 408, 413 or 415. */
export function readJsonBytes(ctx: Context): Promise<Buffer> {
  return readBytes(ctx, JSON_TYPE, collectJson);
}

/**
 * Gives what `pick` takes from a JSON object, or else a 400. The object itself is not returned:
 * it can take twenty times the room of its bytes, so no request may hold it while it waits.
 */
export function parseJson<Picked>(
  bytes: Buffer,
  pick: (body: Record<string, unknown>) => Picked,
): Picked {
  let body: unknown;
  try {
    body = JSON.parse(utf8.decode(bytes));
  } catch {
    throw new ApiError('invalid');
  }
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new ApiError('invalid');
  }
  return pick(body as Record<string, unknown>);
}

export function isFormPost(ctx: Context): boolean {
  return FORM_TYPE.test(ctx.get('Content-Type'));
}

function unescapeBytes(form: Buffer): Buffer {
  const unescapeByte = (_: string, hex: string) => String.fromCharCode(parseInt(hex, 16));
  return Buffer.from(form.toString('latin1').replace(/%([\da-f]{2})/gi, unescapeByte), 'latin1');
}

/** The named fields of a form. Of an oversized one, only what fits in the limit is looked at. */
export async function readForm<Name extends string>(
  ctx: Context,
  names: readonly Name[],
): Promise<{ fields: Record<Name, string>; oversized: boolean }> {
  const bytes = await readBytes(ctx, FORM_TYPE, collectForm);
  const oversized = bytes.length > MAX_BODY_BYTES;
  if (!oversized && !isUtf8(unescapeBytes(bytes))) throw new ApiError('invalid');
  const form = new URLSearchParams(new TextDecoder().decode(bytes.subarray(0, MAX_BODY_BYTES)));
  const fields = names.map((name) => [name, form.getAll(name).at(-1) ?? '']);
  return { fields: Object.fromEntries(fields) as Record<Name, string>, oversized };
}
