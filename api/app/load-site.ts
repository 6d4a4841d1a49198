import type { Config } from '#platform/config/config';
import type { SiteOptions } from '../web/pages';
import { loadWebServer, type WebServer } from '../web/site';
import { siteBrand } from '../web/site-brand';

/** The built site with these settings. `live` gives what changes under a running server. */
export function loadSite(
  config: Config,
  distDir: string,
  live: Pick<SiteOptions, 'handledDays' | 'content' | 'news'>,
): Promise<WebServer> {
  const { company, publicUrl, widgetsUrl, languages } = config;
  const brand = siteBrand(config.brand);
  return loadWebServer({ company, brand, publicUrl, widgetsUrl, languages, distDir, ...live });
}
