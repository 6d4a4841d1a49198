import type { Context, Middleware } from 'koa';
import { LRUCache } from 'lru-cache';
import { sessionCookie } from '../auth/cookie';
import { roleOf, type AuthCollections } from '../auth/collections';
import { findLogin } from '../auth/sessions';
import type { FileCollections } from '../files/collections';
import { readFilePart } from '../files/store';
import { FILE_NAMES, FILES_PATH, pictureSource, widthsUpTo } from '#contract/files';
import { may } from '#contract/roles';
import type { Config } from '#platform/config/config';
import type { Database } from '#platform/db/database';
import { isOutage } from '#platform/db/errors';
import { CACHE } from './file-routes';
import { createResource, sendResource, UNAVAILABLE, type Resource } from './resource';
import { transportHeaders } from './security-headers';

const CACHE_BYTES = 16 * 2 ** 20;

interface FileParts {
  config: Config;
  database: Database<FileCollections & AuthCollections>;
  news: { isLoaded(): boolean };
  site: { showsFile(name: string): boolean };
}

/** The part of the file that an address asks for. */
function partOf(name: string, asked: unknown): string | undefined {
  const picture = pictureSource(name);
  if (!picture) return FILE_NAMES.pdf.test(name) ? 'whole' : undefined;
  return String(widthsUpTo(picture.width).find((width) => width >= Number(asked)) ?? picture.width);
}

/** Visitors get a file only while a page shows it. Editors also get those of drafts and old versions. */
export function serveUploadedFiles({ config, database, site, news }: FileParts): Middleware {
  const cookie = sessionCookie(config.publicUrl);

  async function isEditor(ctx: Context): Promise<boolean> {
    const token = cookie.read(ctx);
    const login = token && (await database.withinDeadline(() => findLogin(database, token)));
    return !!login && may(roleOf(login.user), 'content');
  }

  async function load(name: string, part: string, cache: string): Promise<Resource | undefined> {
    const identity = await database.withinDeadline(() => readFilePart(database, name, part));
    const isPdf = part === 'whole';
    const headers = {
      ...transportHeaders(config.publicUrl),
      'Cache-Control': cache,
      // A PDF may hold a script. It is saved, never shown on our origin.
      'Content-Security-Policy': "default-src 'none'; sandbox",
      ...(isPdf && { 'Content-Disposition': 'attachment' }),
    };
    const type = isPdf ? 'application/pdf' : 'image/webp';
    return identity && createResource({ bodies: { identity }, type, headers });
  }

  const shown = new LRUCache<string, Resource>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ variants }) => variants.identity.body.length,
    ignoreFetchAbort: true,
    // Not for long in browsers and proxies, since a person may be erased.
    fetchMethod: (key) => load(...(key.split(' ') as [string, string]), CACHE.short),
  });

  async function find(ctx: Context): Promise<Resource | undefined> {
    const name = ctx.path.slice(FILES_PATH.length);
    const part = partOf(name, ctx.query.w);
    if (!part) return undefined;
    if (site.showsFile(name)) return shown.fetch(`${name} ${part}`);
    if (!news.isLoaded()) return UNAVAILABLE;
    return (await isEditor(ctx)) ? load(name, part, 'private, no-cache') : undefined;
  }

  return async (ctx, next): Promise<unknown> => {
    if (!ctx.path.startsWith(FILES_PATH) || !/^(GET|HEAD)$/.test(ctx.method)) return next();
    const file = await find(ctx).catch((error: unknown) => {
      if (!isOutage(error)) throw error;
      return UNAVAILABLE;
    });
    return file ? sendResource(ctx, file) : next();
  };
}
