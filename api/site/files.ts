import { readFile, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { FileRoute } from './file-routes';
import { createResource, type Resource } from './resource';

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.ts': 'text/plain; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
};

/**
 * Serves built files from memory. Each request checks the file's time, so widgets rebuilt under a
 * running server are picked up; a chunk that the rebuild removed stays for the tabs still open.
 */
export function createFileStore(
  distDir: string,
): (route: FileRoute) => Promise<Resource | undefined> {
  const cache = new Map<string, { modified: number; resource: Resource }>();

  return async ({ file, headers }) => {
    const path = join(distDir, file);
    const type = TYPES[extname(file)];
    if (!type) return undefined;
    const cached = cache.get(path);
    const stats = await stat(path).catch(() => undefined);
    if (!stats?.isFile() || stats.mtimeMs === cached?.modified) return cached?.resource;

    const body = await readFile(path).catch(() => undefined);
    if (!body) return cached?.resource;
    const resource = await createResource({ body, type, headers });
    cache.set(path, { modified: stats.mtimeMs, resource });
    return resource;
  };
}
