import type { Middleware } from 'koa';
import type { PublishedBanners } from '../banners/published';
import { scriptData, type Version } from '../banners/script-data';
import { BANNER_EVENT, SITE_BANNER_PATH } from '#contract/site-banner';
import { buildOnce } from './build-once';
import { createResource, sendResource, textResource, type Resource } from './resource';
import { CROSS_ORIGIN_HEADERS, transportHeaders } from './security-headers';
import type { WebServer } from './site';

const ADDRESS = new RegExp(`^${SITE_BANNER_PATH}(\\w{12,21})\\.js$`);
/** Leaves room, within five minutes, for a server that has not yet heard of a new version. */
const SCRIPT_CACHE = 'public, max-age=240';
/** Versions come and go with every publication, and each takes some 50 kB. */
const MAX_KEPT = 1000;

/** In plain ASCII like the code, since a site's optimiser may serve its copy in another charset. */
function handOver(version: Version): string {
  const data = JSON.stringify(scriptData(version)).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `dispatchEvent(new CustomEvent("${BANNER_EVENT}",{detail:${data}}));\n`;
}

/** Serves each partner's script. */
export function serveSiteBanners(
  publicUrl: string,
  banners: PublishedBanners,
  site: Pick<WebServer, 'file'>,
): Middleware {
  const common = { ...transportHeaders(publicUrl), ...CROSS_ORIGIN_HEADERS };
  const kept = new Map<string, Promise<Resource>>();
  const unavailable = createResource({
    status: 503,
    bodies: { identity: Buffer.from('The banner is unavailable\n') },
    type: 'text/plain; charset=utf-8',
    headers: { ...common, 'Cache-Control': 'no-store' },
  });

  /** The same code for everybody, with the version as data. */
  async function script(key: string): Promise<Resource | undefined> {
    const version = await banners.byKey(key);
    const code = version && (await site.file('/embed.js'));
    if (!code) return undefined;
    if (kept.size > MAX_KEPT) kept.clear();
    return buildOnce(kept, `${version._id} ${code.etag}`, () =>
      textResource(code.variants.identity.body.toString() + handOver(version), {
        type: 'text/javascript; charset=utf-8',
        headers: { ...common, 'Cache-Control': SCRIPT_CACHE },
      }),
    );
  }

  return async (ctx, next) => {
    const [, key] = (/^(GET|HEAD)$/.test(ctx.method) && ADDRESS.exec(ctx.path)) || [];
    const resource = key && (await script(key).catch(() => unavailable));
    if (resource) sendResource(ctx, resource);
    else await next();
  };
}
