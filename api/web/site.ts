import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Context, Middleware } from 'koa';
import { LANGUAGES, type Language } from '#contract/language';
import type { EditableSite, NativePostAnswer, SiteRenderer } from '#contract/site';
import { CONTACT_PATHS, COOKIE_PATHS, editionFor, PRIVACY_PATHS } from '#contract/site-paths';
import { createFileRoutes, createWidgetNotFound } from './file-routes';
import { createFileStore } from './files';
import { createPages, type Pages, type SiteOptions } from './pages';
import { sendResource, type Resource } from './resource';

export interface WebServer
  extends EditableSite, Pick<Pages, 'cardAt' | 'showsFile' | 'findBrokenPages'> {
  /** Answers a page from memory. It needs nothing of the other middleware, so it goes first. */
  servePages: Middleware;
  /** Answers every other GET and HEAD outside the API. */
  serve: Middleware;
  answerNativePost(ctx: Context, answer: NativePostAnswer): void;
  /** `page` if it shows the form, and otherwise the contact page for `lang`. */
  formPath(page: unknown, lang: Language): string;
  renderHostedForm: SiteRenderer['renderHostedForm'];
  /** The built file that answers a path. */
  file(path: string): Promise<Resource | undefined>;
}

// The API's router ignores case and a trailing slash, so this does too.
const API_PATH = /^\/(api\/|(healthz|readyz)\/?$)/i;

export function createWebServer(renderer: SiteRenderer, options: SiteOptions): WebServer {
  const pages = createPages(renderer, options);
  const fileRoute = createFileRoutes(options.publicUrl, options.brand);
  const readFile = createFileStore(options.distDir);
  const widgetNotFound = createWidgetNotFound(options.publicUrl);
  const redirects = new Map(Object.entries(renderer.redirects));
  const { languages } = options;
  const formPaths = renderer.pages
    .filter(({ hasForm }) => hasForm)
    .flatMap(({ paths }) => languages.map((lang) => paths[lang]));
  // A widget on a partner's page links to these without knowing that their edition is off.
  const standIns = new Map(
    LANGUAGES.filter((lang) => !languages.includes(lang)).flatMap((lang) =>
      [CONTACT_PATHS, PRIVACY_PATHS, COOKIE_PATHS].map((paths) => [paths[lang], paths.pl] as const),
    ),
  );

  function formPath(page: unknown, lang: Language): string {
    return formPaths.find((path) => path === page) ?? CONTACT_PATHS[editionFor(lang, languages)];
  }

  /** Only ever one of our own paths, so no request can be sent on to another site. */
  function canonicalPath(path: string): string | undefined {
    const bare = path.toLowerCase().replace(/(?<!\/)\/+$/, '');
    const known = pages.has(bare) || bare === '/embed/demo';
    return (
      redirects.get(bare) ?? pages.movedTo(bare) ?? (known && bare !== path ? bare : undefined)
    );
  }

  async function file(path: string): Promise<Resource | undefined> {
    const route = fileRoute(path);
    return route && readFile(route);
  }

  return {
    ...pages,
    file,
    formPath,
    renderHostedForm: (request) => renderer.renderHostedForm(request),
    servePages(ctx, next): unknown {
      const { path, method } = ctx;
      if ((method !== 'GET' && method !== 'HEAD') || !pages.has(path)) return next();
      return pages.get(path).then((page) => sendResource(ctx, page));
    },
    async serve(ctx, next): Promise<unknown> {
      const { path, method } = ctx;
      if (method !== 'GET' && method !== 'HEAD') return next();
      if (API_PATH.test(path)) return next();

      const target = standIns.get(path) ?? canonicalPath(path);
      if (target) {
        // A note may go back to an old address, and a remembered redirect would then loop.
        ctx.set({ ...pages.headers, 'Cache-Control': 'no-cache' });
        ctx.status = standIns.has(path) ? 302 : 301;
        return ctx.redirect(target + ctx.search);
      }
      sendResource(ctx, (await file(path)) ?? widgetNotFound(path) ?? (await pages.get(path)));
    },

    answerNativePost(ctx, { page, lang, status, result }) {
      // A Buffer, so that pages which slow readers have not yet taken stay off the heap.
      ctx.body = Buffer.from(pages.renderNativePost(formPath(page, lang), result));
      ctx.status = status;
      ctx.type = 'html';
      ctx.set({ ...pages.headers, 'Cache-Control': 'no-store' });
    },
  };
}

export async function loadWebServer(options: SiteOptions): Promise<WebServer> {
  const entry = pathToFileURL(join(options.distDir, 'shell/server/renderer.js')).href;
  const built = (await import(/* @vite-ignore */ entry)) as { default: SiteRenderer };
  return createWebServer(built.default, options);
}
