import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { createServer, type ViteDevServer } from 'vite';
import type { Config } from '#platform/config/config';
import { siteBrand } from '#api/web/site-brand';
import { sitePages } from '../build/dev-pages';
import { devPanel } from '../build/dev-panel';

/** The API's routes, minus the source folders that share their prefixes. */
const API_ROUTES = String.raw`^/(api/(?!contract/)|embed|widgets/[^/]+$|healthz|readyz|gdpr-cookies|\.well-known/|sitemap\.xml|robots\.txt|site\.webmanifest|og/|pliki/|brand/|favicon\.ico|(apple-touch-)?icon(-512)?\.(svg|png))`;

/** The federation plugin has no development remote, so here the widgets load from their sources. */
export function createDevServer(config: Config, apiUrl: string): Promise<ViteDevServer> {
  const remote = (file: string): string => resolve('widgets/entries/remote', file);
  return createServer({
    configFile: false,
    envDir: false,
    appType: 'custom',
    clearScreen: false,
    publicDir: false,
    plugins: [react(), devPanel(siteBrand(config.brand)), sitePages(config)],
    resolve: {
      alias: {
        'widgets/ContactForm': remote('contact-form.tsx'),
        'widgets/CookieBanner': remote('cookie-banner.tsx'),
        'widgets/Toasts': remote('toasts.tsx'),
      },
    },
    optimizeDeps: { entries: ['shell/site/browser.tsx', 'widgets/entries/remote/*.tsx'] },
    server: {
      host: config.host,
      port: config.port,
      strictPort: true,
      // The API answers its own preflights.
      cors: false,
      proxy: { [API_ROUTES]: { target: apiUrl } },
      watch: { ignored: ['**/dist/**', `${config.dataDir}/**`] },
      fs: { allow: ['shell', 'widgets', 'api/contract', 'node_modules'] },
    },
  });
}
