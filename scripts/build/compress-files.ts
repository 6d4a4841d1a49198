import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { compress } from '#platform/compress';

const TEXT_FILE = /\.(html|js|css|ts|json|svg)$/;

/** Puts NAME.br and NAME.gz beside each text file, so that no visitor waits for the compression. */
export function compressFiles(): Plugin {
  return {
    name: 'reduta:compress-files',
    async writeBundle({ dir = '' }, bundle) {
      const names = Object.keys(bundle).filter((name) => TEXT_FILE.test(name));
      for (const path of names.map((name) => join(dir, name))) {
        const { br, gzip } = await compress(await readFile(path));
        await writeFile(`${path}.br`, br);
        await writeFile(`${path}.gz`, gzip);
      }
    },
  };
}
