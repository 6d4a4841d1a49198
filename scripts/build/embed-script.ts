import { build, type Plugin, type Rollup, type UserConfig } from 'vite';

/**
 * Adds `embed.js` to the build of the chunks. It is built apart, as a classic script that shares no
 * module with them, once their hashed names are known.
 */
export function embedScript(entry: string, config: UserConfig): Plugin {
  return {
    name: 'reduta:embed-script',
    async generateBundle(_options, bundle) {
      const files: Record<string, string[]> = {};
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || !chunk.isEntry) continue;
        const { name } = chunk;
        files[name] = [chunk.fileName, ...chunk.imports];
        // A stable name for a cached embed.js to fall back on.
        const source = `export*from"./${chunk.fileName}";`;
        this.emitFile({ type: 'asset', fileName: `${name}.js`, source });
      }
      const [{ output }] = (await build({
        ...config,
        configFile: false,
        logLevel: 'warn',
        define: { __EMBED_FILES__: JSON.stringify(files) },
        build: { ...config.build, write: false, lib: { entry, name: 'Reduta', formats: ['iife'] } },
      })) as [Rollup.RollupOutput];
      this.emitFile({ type: 'asset', fileName: 'embed.js', source: output[0].code });
    },
  };
}
