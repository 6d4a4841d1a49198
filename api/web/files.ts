import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { FileRoute } from './file-routes';
import { createResource, textResource, type Bodies, type Resource } from './resource';

export const FILE_TYPES: Partial<Record<string, string>> = {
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

/** These belong with the running server's pages and routes, so a new build waits for a restart. */
const KEPT_FOLDERS = ['shell/client', 'shell/server/assets', 'panel'];
/** These are released on their own, under a running server. */
const LIVE_FOLDERS = ['widgets', 'embed'];

interface StoredFile {
  /** The time of modification, or `kept` for a file that is never read again. */
  version: number | 'kept';
  bodies: Bodies;
  resource?: Promise<Resource>;
}

/** The build leaves compressed copies beside each text file. */
function readBodies(path: string): Bodies {
  const readCopy = (copy: string) => (existsSync(copy) ? readFileSync(copy) : undefined);
  return { identity: readFileSync(path), br: readCopy(`${path}.br`), gzip: readCopy(`${path}.gz`) };
}

/** A filled file is compressed anew: the build's copies hold the text before filling. */
async function toResource(bodies: Bodies, type: string, { headers, fill }: FileRoute) {
  if (!fill) return createResource({ bodies, type, headers });
  return textResource(fill(bodies.identity.toString()), { type, headers });
}

function listFiles(folder: string): string[] {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return names.filter((name) => FILE_TYPES[extname(name)]).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/**
 * Serves built files from memory. All are read at the start and none is forgotten, so a build that
 * removes one breaks neither this server's pages nor the tabs that are still open. `sirv` reads the disk.
 */
export function createFileStore(
  distDir: string,
): (route: FileRoute) => Promise<Resource | undefined> {
  const files = new Map<string, StoredFile>();
  for (const folder of [...KEPT_FOLDERS, ...LIVE_FOLDERS]) {
    const version = KEPT_FOLDERS.includes(folder) ? 'kept' : 0;
    for (const path of listFiles(join(distDir, folder))) {
      files.set(path, { version, bodies: readBodies(path) });
    }
  }

  async function refresh(path: string): Promise<void> {
    const stats = await stat(path).catch(() => undefined);
    if (!stats?.isFile() || stats.mtimeMs === files.get(path)?.version) return;
    try {
      files.set(path, { version: stats.mtimeMs, bodies: readBodies(path) });
    } catch {
      // A build has just replaced the folder. Serve what there was, and read at the next request.
    }
  }

  return async (route) => {
    const path = join(distDir, route.file);
    const type = FILE_TYPES[extname(path)];
    if (!type) return undefined;
    if (files.get(path)?.version !== 'kept') await refresh(path);
    const stored = files.get(path);
    if (!stored) return undefined;
    stored.resource ??= toResource(stored.bodies, type, route);
    return stored.resource;
  };
}
