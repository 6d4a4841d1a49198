import type { Plugin, Rollup } from 'vite';

/** A chunk and everything it imports statically. */
function withImports(bundle: Rollup.OutputBundle, fileNames: string[]): string[] {
  const found = new Set(fileNames);
  for (const fileName of found) {
    const file = bundle[fileName];
    if (file?.type === 'chunk') file.imports.forEach((imported) => found.add(imported));
  }
  return [...found];
}

/**
 * Writes `manifest.json`: the files that each named group of chunks needs. The server preloads
 * them, where the browser would otherwise discover them one round trip at a time.
 */
export function chunkManifest(groupsOf: (chunk: Rollup.OutputChunk) => string[]): Plugin {
  return {
    name: 'reduta:chunk-manifest',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const groups: Record<string, string[]> = {};
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        for (const group of groupsOf(file)) {
          groups[group] = withImports(bundle, [...(groups[group] ?? []), file.fileName]);
        }
      }
      if (Object.keys(groups).length === 0) this.error('No chunk belongs to any group.');
      this.emitFile({ type: 'asset', fileName: 'manifest.json', source: JSON.stringify(groups) });
    },
  };
}
