import type { Context } from 'koa';
import pLimit from 'p-limit';
import getRawBody from 'raw-body';
import * as z from 'zod/mini';
import { storeFile } from '../files/store';
import { FILE_KINDS, maxBytes, tooLargeText, type FileKind } from '#contract/files';
import { ApiError } from '#platform/http/api-error';
import { oneOf, parseFields, text } from '#platform/http/fields';
import { SECOND } from '#platform/time';
import type { StaffParts, StaffRouter } from './parts';
import { needs } from './permissions';

/** The others wait unread, so that many uploads at once take no more memory than these. */
const UPLOADS_AT_ONCE = 2;
/** An upload that has stalled must not keep the others waiting. */
const IDLE_MS = 10 * SECOND;

const querySchema = z.object({ kind: oneOf(FILE_KINDS), person: z.optional(text(200)) });

const tooLarge = (kind: FileKind) =>
  new ApiError('payload_too_large', { message: tooLargeText(kind) });

async function readUpload({ req }: Context, kind: FileKind): Promise<Buffer> {
  req.socket.setTimeout(IDLE_MS);
  try {
    return await getRawBody(req, { limit: maxBytes(kind) });
  } catch (error) {
    throw (error as { status: number }).status === 413
      ? tooLarge(kind)
      : new ApiError('request_timeout');
  } finally {
    req.socket.setTimeout(0);
  }
}

export function addFileRoutes(router: StaffRouter, parts: StaffParts): void {
  const inTurn = pLimit(UPLOADS_AT_ONCE);

  router.post('/files', needs('content'), async (ctx) => {
    const { kind, person } = parseFields(querySchema, ctx.query);
    if (ctx.request.length > maxBytes(kind)) throw tooLarge(kind);
    const prepared = await inTurn(async () =>
      parts.prepareUpload({ kind, bytes: await readUpload(ctx, kind) }).catch((err: unknown) => {
        parts.log.error({ err }, 'reading an upload failed');
        return {
          refusal: 'Nie udało się odczytać tego pliku. Zapisz go ponownie albo wybierz inny.',
        };
      }),
    );
    if ('refusal' in prepared)
      throw new ApiError('unsupported_media_type', { message: prepared.refusal });
    ctx.status = 201;
    ctx.body = { name: await storeFile(parts.database, prepared, person) };
  });
}
