import type { Readable } from 'node:stream';
import type { Context } from 'koa';
import * as z from 'zod/mini';
import { EXPORT_FORMATS, type ExportFormat } from '#contract/panel-messages';
import { oneOf } from '#platform/http/fields';
import { warsawDay } from '#platform/time';
import type { StaffParts } from './parts';

export const formatField = z._default(oneOf(EXPORT_FORMATS), 'csv');

/** `name` is ours, never something typed: a file name ends up in the browser's history. */
export function sendDownload(
  { log }: StaffParts,
  ctx: Context,
  name: string,
  format: ExportFormat,
  content: Readable,
): void {
  const extension = format === 'json' ? 'json' : 'csv';
  ctx.set(
    'Content-Disposition',
    `attachment; filename="${name}-${warsawDay(new Date())}.${extension}"`,
  );
  ctx.type = extension;
  ctx.body = content;
  // Koa then cuts the connection, so the download fails. One that its reader cancels is no fault.
  content.once('error', (err) => {
    if (ctx.writable) log.error({ err }, 'export failed midway');
  });
}
