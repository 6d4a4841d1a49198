import federation from '@originjs/vite-plugin-federation';
import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';
import { chunkManifest } from './scripts/build/chunk-manifest';
import { eagerCompile } from './scripts/build/eager-compile';
import { widgetsReleaseDefine } from './scripts/build/source-hash';
import { ignoreAnnotationWarnings as onwarn } from './scripts/build/warnings';
import { embedChunks, remoteChunks } from './scripts/build/chunk-groups';
import { embedScript } from './scripts/build/embed-script';
import { preactAlias } from './scripts/build/preact-alias';
import { privateZod } from './scripts/build/private-zod';
import { remoteTypes } from './scripts/build/remote-types';
import { withoutPreloadHelper, withoutSemver } from './scripts/build/replace-module';
import { withoutUnreadTokens } from './scripts/build/unread-tokens';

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

const commonPlugins = () => [
  react(),
  withoutPreloadHelper,
  privateZod,
  withoutUnreadTokens('widgets'),
];

const REMOTES = { ContactForm: 'contact-form', CookieBanner: 'cookie-banner', Toasts: 'toasts' };

const remote = (): UserConfig => ({
  ...common,
  plugins: [
    ...commonPlugins(),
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
    rollupOptions: { input: {}, onwarn, output: remoteChunks },
  },
});

const embed = (): UserConfig => ({
  ...common,
  publicDir: 'widgets/entries/embed/demo',
  plugins: [
    ...commonPlugins(),
    process.env.EMBED_RUNTIME !== 'react' && preactAlias(),
    embedScript('widgets/entries/embed/embed.ts', {
      ...common,
      plugins: [eagerCompile(() => true)],
    }),
  ],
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
      onwarn,
      output: embedChunks,
      preserveEntrySignatures: 'allow-extension',
    },
  },
});

export default defineConfig(({ mode }) => (mode === 'embed' ? embed() : remote()));
