import type { Plugin, Rollup } from 'vite';

/** A chunk and everything it imports statically. */
function withImports(bundle: Rollup.OutputBundle, fileName: string): string[] {
  const found = new Set([fileName]);
  for (const name of found) {
    const file = bundle[name];
    if (file?.type === 'chunk') file.imports.forEach((imported) => found.add(imported));
  }
  return [...found];
}

/**
 * Writes `manifest.json`: the files that each entry needs. The server preloads them, where the
 * browser would otherwise discover them one round trip at a time.
 */
export function chunkManifest(): Plugin {
  return {
    name: 'reduta:chunk-manifest',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const entries = Object.values(bundle).flatMap((file) => {
        if (file.type !== 'chunk' || !file.isEntry) return [];
        return [
          [file.name.replace('__federation_expose_', ''), withImports(bundle, file.fileName)],
        ];
      });
      const source = JSON.stringify(Object.fromEntries(entries));
      this.emitFile({ type: 'asset', fileName: 'manifest.json', source });
    },
  };
}
