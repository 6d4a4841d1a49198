import { extname } from 'node:path';
import { brandCss, type SiteBrand } from '#contract/brand';
import { PUBLIC_URL_MARK } from '#contract/script-tag';
import { createResource, type HeaderMap, type Resource } from './resource';
import { CROSS_ORIGIN_HEADERS, documentHeaders, transportHeaders } from './security-headers';
import { brandPanelPage } from './site-brand';

export interface FileRoute {
  /** Relative to dist/. */
  file: string;
  headers: HeaderMap;
  /** Completes the file's text with what the build could not know. */
  fill?: (text: string) => string;
}

/** No segment starts with a dot and nothing is decoded, so a path cannot leave its folder. */
const PLAIN_FILE = /^(\/[\w][\w.-]*)+\.\w+$/;
const HASHED_NAME = /-[\w-]{8}\.(js|css|woff2)$/;

export const CACHE = {
  forever: 'public, max-age=31536000, immutable',
  day: 'public, max-age=86400',
  short: 'public, max-age=300',
  revalidate: 'no-cache',
};

const NOT_INDEXED = { 'X-Robots-Tag': 'noindex, nofollow' };

/** Says which built file answers a path, and with which headers. */
export function createFileRoutes(
  publicUrl: string,
  brand: SiteBrand,
): (path: string) => FileRoute | undefined {
  const asset = transportHeaders(publicUrl);
  const widget = { ...asset, ...CROSS_ORIGIN_HEADERS };
  const inline = { scripts: [], styles: brand.shades ? [brandCss(brand)] : [] };
  const framedDocument = {
    ...documentHeaders({ publicUrl, inline, framedBySelf: true }),
    ...NOT_INDEXED,
  };

  function route(file: string, headers: HeaderMap, cache: string): FileRoute {
    if (extname(file) === '.html') {
      return { file, headers: { ...framedDocument, 'Cache-Control': CACHE.revalidate } };
    }
    const cacheControl = HASHED_NAME.test(file) ? CACHE.forever : cache;
    return { file, headers: { ...headers, 'Cache-Control': cacheControl } };
  }

  const fillPublicUrl = (text: string): string => text.split(PUBLIC_URL_MARK).join(publicUrl);
  const panelPage = {
    ...route('panel/index.html', asset, CACHE.revalidate),
    fill: (html: string) => brandPanelPage(html, brand),
  };

  return (path) => {
    const [, folder] = path.split('/');
    if (path === '/embed/demo') return route('embed/demo.html', widget, CACHE.short);
    if (/^\/embed(\/embed|\/standalone|\/frame)?\.js$/.test(path)) {
      const file = path === '/embed.js' ? 'embed/embed.js' : path;
      return { ...route(file, widget, CACHE.short), fill: fillPublicUrl };
    }
    if (!PLAIN_FILE.test(path) || path === '/panel/index.html') {
      // The panel routes in the browser.
      return folder === 'panel' ? panelPage : undefined;
    }
    if (folder === 'embed') return route(path, widget, CACHE.short);
    if (folder === 'widgets') return route(path, widget, CACHE.revalidate);
    if (folder === 'panel') return route(path, asset, CACHE.revalidate);
    // The server build inlines the CSS, so it is the one that emits the font.
    if (extname(path) === '.woff2') return route(`shell/server${path}`, asset, CACHE.day);
    return route(`shell/client${path}`, asset, CACHE.day);
  };
}

/**
 * Gives the answer for a widget file that is missing, and nothing for any other path. Without the
 * CORS headers a partner's console would blame CORS instead of showing the 404.
 */
export function createWidgetNotFound(publicUrl: string): (path: string) => Resource | undefined {
  const notFound = createResource({
    status: 404,
    bodies: { identity: Buffer.from('Not found\n') },
    type: 'text/plain; charset=utf-8',
    headers: {
      ...transportHeaders(publicUrl),
      ...CROSS_ORIGIN_HEADERS,
      'Cache-Control': CACHE.revalidate,
    },
  });
  return (path) => (/^\/(embed|widgets)\//.test(path) ? notFound : undefined);
}
