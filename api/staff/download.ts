import type { Readable } from 'node:stream';
import type { Context } from 'koa';
import type { ExportFormat } from '../contract/panel-messages';
import { warsawDay } from '../platform/time';
import type { StaffParts } from './parts';

/** `name` is ours, never something typed: a file name ends up in the browser's history. */
export function sendDownload(
  { log }: StaffParts,
  ctx: Context,
  name: string,
  format: ExportFormat,
  content: Readable,
): void {
  ctx.set(
    'Content-Disposition',
    `attachment; filename="${name}-${warsawDay(new Date())}.${format}"`,
  );
  ctx.type = format;
  ctx.body = content;
  // Koa then cuts the connection, so the download fails. One that its reader cancels is no fault.
  content.once('error', (err) => {
    if (ctx.writable) log.error({ err }, 'export failed midway');
  });
}
