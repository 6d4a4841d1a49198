import federation from '@originjs/vite-plugin-federation';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { chunkManifest } from './scripts/build/chunk-manifest';
import { widgetsReleaseDefine } from './scripts/build/source-hash';
import { embedScript } from './widgets/build/embed-script';
import { remoteTypes } from './widgets/build/remote-types';

const common = {
  base: '',
  publicDir: false,
  envDir: false,
  define: widgetsReleaseDefine(),
  build: {
    assetsDir: '',
    target: 'es2022',
    modulePreload: false,
    minify: 'terser',
    terserOptions: { ecma: 2020, compress: { passes: 3 } },
  },
} satisfies UserConfig;

/** The remotes ask for no version of React, so the plugin's semver matcher would never run. */
const withoutSemver: Plugin = {
  name: 'reduta:without-semver',
  enforce: 'pre',
  resolveId: (id) => (id === '__federation_fn_satisfy' ? '\0satisfy' : null),
  load: (id) => (id === '\0satisfy' ? 'export const satisfy = () => true;' : null),
};

const REMOTES = { ContactForm: 'contact-form', CookieBanner: 'cookie-banner', Toasts: 'toasts' };

const remote = (): UserConfig => ({
  ...common,
  plugins: [
    react(),
    withoutSemver,
    federation({
      name: 'widgets',
      filename: 'remoteEntry.js',
      exposes: Object.fromEntries(
        Object.entries(REMOTES).map(([name, file]) => [
          `./${name}`,
          `./widgets/entries/remote/${file}.tsx`,
        ]),
      ),
      shared: { react: { generate: false } },
    }),
    // Keys are the exposed names; values are file names beside remoteEntry.js.
    chunkManifest(({ name }) => /^__federation_expose_(\w+)$/.exec(name)?.slice(1) ?? []),
    remoteTypes(Object.keys(REMOTES), 'widgets/entries/props.ts'),
  ],
  build: {
    ...common.build,
    outDir: 'dist/widgets',
    rollupOptions: { input: {}, output: { experimentalMinChunkSize: 1500 } },
  },
});

const embed = (): UserConfig => ({
  ...common,
  plugins: [react(), embedScript('widgets/entries/embed/embed.ts', common)],
  resolve: {
    alias:
      process.env.EMBED_RUNTIME === 'react'
        ? {}
        : { 'react-dom': 'preact/compat', react: 'preact/compat' },
  },
  build: {
    ...common.build,
    outDir: 'dist/embed',
    rollupOptions: {
      input: {
        banner: 'widgets/entries/embed/views/banner.tsx',
        chores: 'widgets/cookie-banner/chores.ts',
        form: 'widgets/entries/embed/views/form.tsx',
        toasts: 'widgets/entries/embed/views/toasts.tsx',
      },
      preserveEntrySignatures: 'allow-extension',
    },
  },
});

export default defineConfig(({ mode }) => (mode === 'embed' ? embed() : remote()));
