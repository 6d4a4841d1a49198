import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { mustMatch } from './must-match';

/** Gives `replacement` to every module that imports the file `original`. */
export function replaceModule(original: string, replacement: string): Plugin {
  const originalId = normalizePath(resolve(original));
  return mustMatch((matched) => ({
    name: 'reduta:replace-module',
    enforce: 'pre',
    async resolveId(source, importer, options) {
      const resolved = await this.resolve(source, importer, options);
      if (resolved?.id !== originalId) return resolved;
      matched();
      return normalizePath(resolve(replacement));
    },
  }));
}
