import { isUtf8 } from 'node:buffer';
import type { Context, Middleware } from 'koa';
import { koaBody } from 'koa-body';
import { SECOND, withDeadline } from '../support/time';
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
    encoding: 'binary',
    onError(error) {
      const tooLarge = 'status' in error && error.status === 413;
      throw new ApiError(tooLarge ? 'payload_too_large' : 'invalid');
    },
  });

const collectJson = collector(MAX_BODY_BYTES);
/** An oversized form is refused too, but read first, so that its page can show the text again. */
const collectForm = collector(8 * MAX_BODY_BYTES);

const JSON_TYPE = /^application\/json\s*(;|$)/i;
const FORM_TYPE = /^application\/x-www-form-urlencoded\s*(;|$)/i;
const FOREIGN_CHARSET = /;\s*charset\s*=(?!\s*"?(utf-?8|us-ascii)\b)/i;

/** One character for each byte. */
async function readBinary(
  ctx: Context,
  expectedType: RegExp,
  collectBytes: Middleware,
): Promise<string> {
  const type = ctx.get('Content-Type');
  const compressed = !['', 'identity'].includes(ctx.get('Content-Encoding'));
  if (!expectedType.test(type) || FOREIGN_CHARSET.test(type) || compressed) {
    throw new ApiError('unsupported_media_type');
  }
  const reading = collectBytes(ctx, () => Promise.resolve()) as Promise<void>;
  await withDeadline(reading, BODY_DEADLINE_MS, () => new ApiError('request_timeout'));
  return typeof ctx.request.body === 'string' ? ctx.request.body : '';
}

function decodeUtf8(binary: string): string {
  const bytes = Buffer.from(binary, 'binary');
  if (!isUtf8(bytes)) throw new ApiError('invalid');
  return bytes.toString().replace(/^\ufeff/, '');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The body as a JSON object, or else a 400, 408, 413 or 415. Its values are still unchecked. */
export async function readJson(ctx: Context): Promise<Record<string, unknown>> {
  const body = parseJson(decodeUtf8(await readBinary(ctx, JSON_TYPE, collectJson)));
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new ApiError('invalid');
  }
  return body as Record<string, unknown>;
}

export function isFormPost(ctx: Context): boolean {
  return FORM_TYPE.test(ctx.get('Content-Type'));
}

export async function readForm(
  ctx: Context,
): Promise<{ fields: Record<string, string>; oversized: boolean }> {
  const binary = await readBinary(ctx, FORM_TYPE, collectForm);
  const unescapeByte = (_: string, hex: string) => String.fromCharCode(parseInt(hex, 16));
  if (!isUtf8(Buffer.from(binary.replace(/%([\da-f]{2})/gi, unescapeByte), 'binary'))) {
    throw new ApiError('invalid');
  }
  const fields = Object.fromEntries(new URLSearchParams(decodeUtf8(binary)));
  return { fields, oversized: binary.length > MAX_BODY_BYTES };
}
