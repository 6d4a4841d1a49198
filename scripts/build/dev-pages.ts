import type { Plugin } from 'vite';
import type { Config } from '#platform/config/config';
import { NO_NEWS } from '#contract/news';
import type { SiteRenderer } from '#contract/site';
import { languageOfPath } from '#contract/site-paths';
import { warsawDay } from '#platform/time';
import { siteBrand } from '#api/web/site-brand';

/** Renders each page from the sources, as the server would, with Vite's client in it. */
export function sitePages(config: Config): Plugin {
  const { company, publicUrl, widgetsUrl, retentionHandledDays, languages } = config;
  return {
    name: 'reduta:dev-pages',
    // The CSS is inlined by the server, where hot replacement does not reach it.
    handleHotUpdate({ file, server }) {
      if (file.endsWith('.css')) server.ws.send({ type: 'full-reload' });
    },
    configureServer(server) {
      async function render(path: string): Promise<{ status: number; html: string }> {
        const module = await server.ssrLoadModule('/shell/server/renderer.tsx');
        const renderer = module.default as SiteRenderer;
        const lang = languageOfPath(path, languages);
        const html = renderer.renderPage({
          path,
          lang,
          settings: {
            company,
            brand: siteBrand(config.brand),
            publicUrl,
            widgetsUrl,
            retentionHandledDays,
            languages,
            content: { edits: {}, legalDates: {} },
            news: NO_NEWS,
            today: warsawDay(new Date()),
          },
          shellChunks: { browser: ['/shell/site/browser.tsx'] },
          widgetChunks: {},
        });
        const status = renderer.pages.some(({ paths }) => paths[lang] === path) ? 200 : 404;
        return { status, html: await server.transformIndexHtml(path, html) };
      }

      return () =>
        server.middlewares.use((request, response, next) => {
          render(new URL(request.url ?? '/', publicUrl).pathname).then(({ status, html }) => {
            response.writeHead(status, { 'Content-Type': 'text/html; charset=utf-8' }).end(html);
          }, next);
        });
    },
  };
}
