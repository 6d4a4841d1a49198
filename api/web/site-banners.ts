import type { Middleware } from 'koa';
import type { PublishedBanners } from '../banners/published';
import { scriptData, type Version } from '../banners/script-data';
import { SITE_BANNER_PATH } from '../contract/site-banner';
import { compress } from '../platform/compress';
import { CACHE } from './file-routes';
import { createResource, sendResource, type Resource } from './resource';
import { CROSS_ORIGIN_HEADERS, transportHeaders } from './security-headers';
import type { Site } from './site';

const ADDRESS = new RegExp(`^${SITE_BANNER_PATH}(\\w{12,21})\\.(js|json)$`);
/** Leaves room, within five minutes, for a server that has not yet heard of a new version. */
const SCRIPT_CACHE = 'public, max-age=240';
/** Versions come and go with every publication, and each takes some 50 kB. */
const MAX_KEPT = 1000;

/** Serves each partner's script, and the wording of each version of its banner. */
export function serveSiteBanners(
  publicUrl: string,
  banners: PublishedBanners,
  site: Pick<Site, 'file'>,
): Middleware {
  const common = { ...transportHeaders(publicUrl), ...CROSS_ORIGIN_HEADERS };
  const kept = new Map<string, Promise<Resource>>();
  const unavailable = createResource({
    status: 503,
    bodies: { identity: Buffer.from('The banner is unavailable\n') },
    type: 'text/plain; charset=utf-8',
    headers: { ...common, 'Cache-Control': 'no-store' },
  });

  function keep(key: string, type: string, cache: string, write: () => string): Promise<Resource> {
    const build = async () => {
      const identity = Buffer.from(write());
      return createResource({
        bodies: { identity, ...(await compress(identity)) },
        type: `${type}; charset=utf-8`,
        headers: { ...common, 'Cache-Control': cache },
      });
    };
    if (kept.size > MAX_KEPT) kept.clear();
    const resource =
      kept.get(key) ??
      build().catch((error: unknown) => {
        // The next request tries again.
        kept.delete(key);
        throw error;
      });
    kept.set(key, resource);
    return resource;
  }

  /** The same code for everybody, called with the version as data. */
  async function script(version: Version): Promise<Resource | undefined> {
    const code = await site.file('/embed/site.js');
    if (!code) return undefined;
    return keep(`${version._id} ${code.etag}`, 'text/javascript', SCRIPT_CACHE, () => {
      const data = JSON.stringify(scriptData(version));
      return `(()=>{${code.variants.identity.body.toString()}RedutaSite.start(${data})})();\n`;
    });
  }

  const wording = ({ _id, banner }: Version) =>
    keep(_id, 'application/json', CACHE.forever, () => JSON.stringify(banner.wording));

  async function find(name: string, isScript: boolean): Promise<Resource | undefined> {
    const version = await (isScript ? banners.byKey(name) : banners.byId(name));
    return version && (isScript ? script(version) : wording(version));
  }

  return async (ctx, next) => {
    const [, name, extension] = (/^(GET|HEAD)$/.test(ctx.method) && ADDRESS.exec(ctx.path)) || [];
    const resource = name && (await find(name, extension === 'js').catch(() => unavailable));
    if (resource) sendResource(ctx, resource);
    else await next();
  };
}
