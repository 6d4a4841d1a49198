import { build, mergeConfig, type Plugin, type Rollup, type UserConfig } from 'vite';
import { PUBLIC_URL_MARK } from '../../api/contract/standalone';

/** Adds `standalone.js`: one classic script with all that `entry` imports, statically or not. */
export function standaloneScript(entry: string, config: UserConfig): Plugin {
  return {
    name: 'reduta:standalone-script',
    async generateBundle() {
      const [{ output }] = (await build(
        mergeConfig(config, {
          configFile: false,
          logLevel: 'warn',
          // A library build would leave this for a later bundler to fill in.
          define: { 'process.env.NODE_ENV': JSON.stringify('production') },
          build: {
            write: false,
            lib: { entry, name: 'Reduta', fileName: 'standalone', formats: ['iife'] },
            minify: 'terser',
            // A partner may serve the file in another charset, or paste it into a <script>.
            terserOptions: { format: { ascii_only: true, inline_script: true } },
          },
        }),
      )) as [Rollup.RollupOutput];
      const [{ code }, otherFile] = output;
      if (otherFile) this.error(`standalone.js would need another file: ${otherFile.fileName}.`);
      if (!code.includes(PUBLIC_URL_MARK)) {
        this.error("standalone.js has no place for the server's address.");
      }
      this.emitFile({ type: 'asset', fileName: 'standalone.js', source: code });
    },
  };
}
