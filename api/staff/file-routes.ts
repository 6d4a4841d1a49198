import type { Context } from 'koa';
import pLimit from 'p-limit';
import getRawBody from 'raw-body';
import * as z from 'zod/mini';
import { storeFile } from '../files/store';
import { FILE_KINDS, maxBytes, tooLargeText, type FileKind } from '#contract/files';
import { ApiError } from '#platform/http/api-error';
import { oneOf, parseFields } from '#platform/http/fields';
import type { StaffParts, StaffRouter } from './parts';
import { needs } from './permissions';

/** The others wait unread, so that many uploads at once take no more memory than these. */
const UPLOADS_AT_ONCE = 2;

function readUpload(ctx: Context, kind: FileKind): Promise<Buffer> {
  const options = { length: ctx.request.length, limit: maxBytes(kind) };
  return getRawBody(ctx.req, options).catch(({ status }: { status: number }) => {
    throw status === 413
      ? new ApiError('payload_too_large', { message: tooLargeText(kind) })
      : new ApiError('request_timeout');
  });
}

export function addFileRoutes(router: StaffRouter, parts: StaffParts): void {
  const inTurn = pLimit(UPLOADS_AT_ONCE);

  router.post('/files', needs('content'), async (ctx) => {
    const { kind } = parseFields(z.object({ kind: oneOf(FILE_KINDS) }), ctx.query);
    const prepared = await inTurn(async () =>
      parts.prepareUpload({ kind, bytes: await readUpload(ctx, kind) }),
    );
    if ('refusal' in prepared)
      throw new ApiError('unsupported_media_type', { message: prepared.refusal });
    ctx.status = 201;
    ctx.body = { name: await storeFile(parts.database, prepared) };
  });
}
