import { extname } from 'node:path';
import type { Middleware } from 'koa';
import { LRUCache } from 'lru-cache';
import { draw } from '../brand/draw';
import { ICONS } from '../brand/jobs';
import type { SharingCard } from '#contract/brand';
import type { Brand } from '#platform/brand';
import { buildOnce } from './build-once';
import { CACHE } from './file-routes';
import { FILE_TYPES } from './files';
import { createResource, sendResource, type Resource } from './resource';
import { transportHeaders } from './security-headers';
import { LOGO_PATH, siteBrand } from './site-brand';

interface ImageOptions {
  brand: Brand;
  publicUrl: string;
  distDir: string;
}

/** Opened at its own address, an SVG is a document. Ours hold no script, and none could run. */
const IMAGE_POLICY = "default-src 'none'; img-src data:; sandbox";

/** More than the pages and the icons have. The rest are the notes' last shared. */
const IMAGES_KEPT = 80;

/** Serves the logo, the icons and the sharing images. Each is drawn when first asked for, and kept. */
export function serveBrandImages(
  cardAt: (path: string) => SharingCard | undefined,
  { brand, publicUrl, distDir }: ImageOptions,
): Middleware {
  const { logo } = brand;
  const { version } = siteBrand(brand);
  const sources = new Map<string, () => Promise<Buffer>>();
  for (const icon of ICONS) {
    sources.set(`/${icon}`, () => draw(distDir, { kind: 'icon', brand, icon }));
  }
  if (logo) sources.set(LOGO_PATH, () => Promise.resolve(logo.small));

  const drawn = new LRUCache<string, Promise<Record<'current' | 'plain', Resource>>>({
    max: IMAGES_KEPT,
  });

  async function prepare(path: string, source: () => Promise<Buffer>) {
    const bodies = { identity: await source() };
    const type = FILE_TYPES[extname(path)] ?? 'image/png';
    const headers = { ...transportHeaders(publicUrl), 'Content-Security-Policy': IMAGE_POLICY };
    const kept = (cache: string): Resource =>
      createResource({ bodies, type, headers: { ...headers, 'Cache-Control': cache } });
    return { current: kept(CACHE.day), plain: kept(CACHE.revalidate) };
  }

  return async (ctx, next): Promise<unknown> => {
    const { path, method } = ctx;
    const card = path.startsWith('/og/') ? cardAt(path) : undefined;
    const source = card ? () => draw(distDir, { kind: 'card', brand, card }) : sources.get(path);
    if (!source || (method !== 'GET' && method !== 'HEAD')) return next();
    const answers = await buildOnce(drawn, JSON.stringify(card ?? path), () =>
      prepare(path, source),
    );
    // Only an address that names this brand may be cached: another brand has another address.
    sendResource(ctx, answers[ctx.query.v === version ? 'current' : 'plain']);
  };
}
