import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Publishes files as they are. The keys are their names in the output. */
export function copyFiles(files: Record<string, string>): Plugin {
  return {
    name: 'reduta:copy-files',
    generateBundle() {
      for (const [fileName, path] of Object.entries(files)) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(path) });
      }
    },
  };
}
