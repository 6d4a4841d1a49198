import type { Readable } from 'node:stream';
import type { Context } from 'koa';
import type { ExportFormat } from '../contract/panel-messages';
import { warsawDay } from '../support/time';

/** `name` is ours, never something typed: a file name ends up in the browser's history. */
export function sendDownload(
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
}
