import type { Context } from 'koa';
import { PANEL_HEADER } from '#contract/panel-session';
import { ApiError } from '#platform/http/api-error';

function comesFromPanel(ctx: Context, publicUrl: string): boolean {
  if (!ctx.get(PANEL_HEADER)) return false;
  // `same-site` is not enough: a partner may live on a subdomain, where SameSite cookies are sent.
  const site = ctx.get('Sec-Fetch-Site');
  if (site) return site === 'same-origin';
  return ['', publicUrl].includes(ctx.get('Origin'));
}

/** Reads need no check, since no other origin is ever allowed to see an answer. */
export function refuseCrossSite(ctx: Context, publicUrl: string): void {
  if (ctx.method === 'GET' || ctx.method === 'HEAD' || comesFromPanel(ctx, publicUrl)) return;
  throw new ApiError('forbidden', {
    message: `Tę operację można wykonać tylko w panelu pod adresem ${publicUrl}/panel.`,
  });
}
