import type { Middleware } from 'koa';
import { HOSTED_OPTIONS, hostedFormPath } from '#contract/hosted-form';
import { toLanguage } from '#contract/language';
import type { WebServer } from './site';

/**
 * Without JavaScript, the answer to a post stands at the API's address. A visitor who opens that
 * address again is sent to the form's page, and a program still gets its 405.
 */
export function backToForm(site: WebServer): Middleware {
  return async (ctx, next): Promise<unknown> => {
    const isOpened = ctx.path === '/api/contact' && /^(GET|HEAD)$/.test(ctx.method);
    if (!isOpened || !(ctx.query.page || ctx.accepts('json', 'html') === 'html')) {
      return next();
    }
    const query = new URLSearchParams(ctx.querystring);
    const partner = query.get('hosted');
    const options = [...query].filter(([name]) => HOSTED_OPTIONS.some((option) => option === name));
    ctx.status = 303;
    ctx.set('Cache-Control', 'no-store');
    ctx.redirect(
      partner
        ? `${hostedFormPath(partner)}?${new URLSearchParams(options).toString()}`
        : site.formPath(query.get('page'), toLanguage(query.get('lang'))),
    );
  };
}
