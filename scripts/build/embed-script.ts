import { build, type Plugin, type Rollup, type UserConfig } from 'vite';

async function buildClassicScript(entry: string, config: UserConfig): Promise<string> {
  const [{ output }] = (await build({
    ...config,
    configFile: false,
    logLevel: 'warn',
    build: { ...config.build, write: false, lib: { entry, name: 'Reduta', formats: ['iife'] } },
  })) as [Rollup.RollupOutput];
  return output[0].code;
}

/**
 * Adds `embed.js` to the build of the chunks. It is built apart, as a classic script that shares no
 * module with them, once the hashed names of those in `chunkNames` are known.
 */
export function embedScript(entry: string, chunkNames: string[], config: UserConfig): Plugin {
  return {
    name: 'reduta:embed-script',
    async generateBundle(_options, bundle) {
      const files: Record<string, string[]> = {};
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || !chunk.isEntry) continue;
        const { name } = chunk;
        if (chunkNames.includes(name)) files[name] = [chunk.fileName, ...chunk.imports];
        // A stable name for a cached embed.js to fall back on.
        const source = `export*from"./${chunk.fileName}";`;
        this.emitFile({ type: 'asset', fileName: `${name}.js`, source });
      }
      const define = { __EMBED_FILES__: JSON.stringify(files) };
      const source = await buildClassicScript(entry, { ...config, define });
      this.emitFile({ type: 'asset', fileName: 'embed.js', source });
    },
  };
}

/** Adds a small script that loads no other file. */
export function classicScript(fileName: string, entry: string, config: UserConfig): Plugin {
  return {
    name: 'reduta:classic-script',
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName, source: await buildClassicScript(entry, config) });
    },
  };
}
