import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const NOT_SOURCE = /\.test\.tsx?$|(^|[\\/])(testing|e2e)([\\/]|$)/;

function sourceFiles(path: string): string[] {
  if (!existsSync(path) || NOT_SOURCE.test(path)) return [];
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => sourceFiles(join(path, name)));
}

/** By content, not by time: a checkout or a copy changes every modification time. */
export function sourceHash(paths: string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(sourceFiles)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}
