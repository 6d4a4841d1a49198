import { resolve } from 'node:path';
import federation from '@originjs/vite-plugin-federation';
import react from '@vitejs/plugin-react';
import { defineConfig, normalizePath, type UserConfig } from 'vite';
import { chunkManifest } from './scripts/build/chunk-manifest';
import { compressFiles } from './scripts/build/compress-files';
import { elementTypes } from './scripts/build/elements/element-types';
import { classicScript, embedScript } from './scripts/build/embed-script';
import { moduleShapedRemotes } from './scripts/build/module-shaped-remotes';
import { plainImports } from './scripts/build/plain-imports';
import { preactAlias } from './scripts/build/preact-alias';
import { privateZod } from './scripts/build/private-zod';
import { remoteTypes } from './scripts/build/remote-types';
import { replaceModule } from './scripts/build/replace-module';
import { widgetsReleaseDefine } from './scripts/build/source-hash';
import { standaloneScript } from './scripts/build/standalone-script';
import { ignoreAnnotationWarnings as onwarn } from './scripts/build/warnings';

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

/** Chunks follow the dynamic imports. A smaller one costs more in imports and headers than it saves. */
const output = { experimentalMinChunkSize: 2000 };

const commonPlugins = () => [react(), plainImports(), privateZod(), compressFiles()];

const REMOTES = { ContactForm: 'contact-form', CookieBanner: 'cookie-banner', Toasts: 'toasts' };

/**
 * What every page of a host loads. As one chunk it has finished before any view asks for it, and
 * WebKit (bug 242740) mishandles two imports that wait for the same unfinished chunk.
 */
const SHARED_FOLDERS = ['runtime', 'toasts', 'cookie-banner/core'];

function sharedChunk(id: string): string | undefined {
  const isShared = SHARED_FOLDERS.some((folder) =>
    id.startsWith(normalizePath(resolve('widgets', folder)) + '/'),
  );
  return isShared ? 'shared' : undefined;
}

const remote = (): UserConfig => ({
  ...common,
  plugins: [
    ...commonPlugins(),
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
    moduleShapedRemotes(),
    // Keys are the exposed names; values are file names beside remoteEntry.js.
    chunkManifest(({ name }) => /^__federation_expose_(\w+)$/.exec(name)?.slice(1) ?? []),
    remoteTypes(Object.keys(REMOTES), 'widgets/entries/props.ts'),
  ],
  build: {
    ...common.build,
    outDir: 'dist/widgets',
    rollupOptions: { input: {}, onwarn, output: { ...output, manualChunks: sharedChunk } },
  },
});

const EMBED_ENTRY = 'widgets/entries/embed/embed.ts';

const embedRuntime = () => process.env.EMBED_RUNTIME !== 'react' && preactAlias();

/** The source of embed.js, with a chunk loader that already holds every chunk. */
const standalone = (): UserConfig => ({
  ...common,
  plugins: [
    react(),
    privateZod(),
    embedRuntime(),
    replaceModule('widgets/entries/embed/chunks.ts', 'widgets/entries/embed/bundled-chunks.ts'),
  ],
  build: { ...common.build, rollupOptions: { onwarn } },
});

const LOADED_BY_EMBED = {
  banner: 'widgets/entries/embed/views/banner.tsx',
  placeholders: 'widgets/cookie-banner/placeholders/placeholders.ts',
  scripts: 'widgets/cookie-banner/scripts/scripts.ts',
  form: 'widgets/entries/embed/views/form.tsx',
  toasts: 'widgets/entries/embed/views/toasts.tsx',
};

/** What several of the embed's chunks share. Left to itself, each module would be a request. */
const EMBED_CHUNKS = {
  // Without the framework, which a page that shows only placeholders does not load.
  base: [
    'design/tokens',
    'runtime/base',
    'runtime/shadow',
    'runtime/adopt-styles',
    'runtime/keep-readable',
    'runtime/api',
    'runtime/own-texts',
    'runtime/random-id',
    'runtime/top-layer',
    'runtime/shield-events',

    'contract/browser-storage',
    'contract/language',
    'contract/company',
  ],
  framework: [
    'node_modules/preact',
    'node_modules/zustand',
    'runtime/use-',
    'runtime/icon',
    'runtime/tab-stops',
    'views/mount',
  ],
  form: ['views/form', 'contact-form/contact-form'],
};

function embedChunk(id: string): string | undefined {
  return Object.entries(EMBED_CHUNKS).find(([, paths]) =>
    paths.some((path) => id.includes(`/${path}`)),
  )?.[0];
}

const embed = (): UserConfig => ({
  ...common,
  publicDir: 'widgets/entries/embed/demo',
  plugins: [
    ...commonPlugins(),
    embedRuntime(),
    embedScript(EMBED_ENTRY, Object.keys(LOADED_BY_EMBED), common),
    classicScript('frame.js', 'widgets/entries/embed/frame.ts', common),
    standaloneScript(EMBED_ENTRY, standalone()),
    elementTypes('scripts/build/elements/published.ts'),
  ],
  build: {
    ...common.build,
    outDir: 'dist/embed',
    rollupOptions: {
      input: {
        ...LOADED_BY_EMBED,
        chores: 'widgets/entries/embed/for-cached-scripts.ts',
        hosted: 'widgets/entries/embed/views/hosted.tsx',
      },
      onwarn,
      output: { manualChunks: embedChunk },
      preserveEntrySignatures: 'allow-extension',
    },
  },
});

export default defineConfig(({ mode }) => (mode === 'embed' ? embed() : remote()));
