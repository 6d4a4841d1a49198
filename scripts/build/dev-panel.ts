import { resolve } from 'node:path';
import { createServer, type Plugin, type ViteDevServer } from 'vite';
import type { SiteBrand } from '#contract/brand';
import { brandPanelPage } from '#api/web/site-brand';

/** The panel has another root and base, so it gets a Vite of its own on the same port. */
export function devPanel(brand: SiteBrand): Plugin {
  let panelServer: ViteDevServer | undefined;
  return {
    name: 'reduta:dev-panel',
    async configureServer(server) {
      panelServer = await createServer({
        configFile: 'vite.shell.config.ts',
        mode: 'panel',
        plugins: [
          { name: 'reduta:dev-brand', transformIndexHtml: (html) => brandPanelPage(html, brand) },
        ],
        cacheDir: resolve('node_modules/.vite-panel'),
        server: { middlewareMode: true, hmr: { server: server.httpServer ?? undefined } },
      });
      const { middlewares } = panelServer;
      server.middlewares.use((request, response, next) => {
        request.url = request.url?.replace(/^\/panel(?=$|\?)/, '/panel/');
        if (request.url?.startsWith('/panel/')) middlewares(request, response, next);
        else next();
      });
    },
    closeBundle: () => panelServer?.close(),
  };
}
