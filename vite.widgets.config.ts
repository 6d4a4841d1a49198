import { resolve } from 'node:path';
import federation from '@originjs/vite-plugin-federation';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions, type UserConfig } from 'vite';
import { chunkManifest } from './scripts/build/chunk-manifest';
import { compressFiles } from './scripts/build/compress-files';
import { elementTypes } from './scripts/build/elements/element-types';
import { privateZod } from './scripts/build/private-zod';
import { remoteTypes } from './scripts/build/remote-types';
import { ignoreAnnotationWarnings as onwarn } from './scripts/build/warnings';

const build = {
  assetsDir: '',
  target: 'es2022',
  modulePreload: false,
  minify: 'terser',
  terserOptions: { ecma: 2020, safari10: false, compress: { passes: 3 } },
} satisfies UserConfig['build'];

const REMOTES = { ContactForm: 'contact-form', CookieBanner: 'cookie-banner', Toasts: 'toasts' };

/** The widgets as federated modules, which run on their host's React. */
const remote = (): UserConfig => ({
  base: '',
  publicDir: false,
  envDir: false,
  plugins: [
    react(),
    privateZod(),
    compressFiles(),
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
    chunkManifest(),
    remoteTypes(Object.keys(REMOTES), 'widgets/entries/props.ts'),
  ],
  // The federation plugin adds the entries.
  build: { ...build, outDir: 'dist/widgets', rollupOptions: { input: {}, onwarn } },
});

/** One file, which shares no chunk with any other. */
const script = (name: string, format: 'iife' | 'es'): EnvironmentOptions => {
  const entry = `widgets/entries/embed/${name}`;
  const output = { entryFileNames: '[name].js' };
  return {
    consumer: 'client',
    // As a library it gets no preloading code, which would fire events on a partner's window.
    build:
      format === 'iife'
        ? { lib: { entry, name: 'Reduta', formats: [format] }, rollupOptions: { onwarn, output } }
        : { rollupOptions: { input: entry, onwarn, output, preserveEntrySignatures: 'strict' } },
  };
};

/** React alone is 69 kB, so the script tags run the same sources on Preact. */
const PREACT = [
  { find: /^react$/, replacement: resolve('scripts/build/react-on-preact.js') },
  { find: /^react(-dom)?(?=\/)/, replacement: 'preact/compat' },
];

/** The widgets as script tags. */
const embed = (): UserConfig => ({
  publicDir: 'widgets/entries/embed/demo',
  envDir: false,
  plugins: [
    react(),
    privateZod(),
    compressFiles(),
    {
      ...elementTypes('scripts/build/elements/published.ts'),
      applyToEnvironment: ({ name }) => name === 'client',
    },
  ],
  // A library build would leave this for a later bundler to fill in.
  define: { 'process.env.NODE_ENV': '"production"' },
  resolve: { alias: process.env.EMBED_RUNTIME === 'react' ? [] : PREACT },
  build: {
    ...build,
    outDir: 'dist/embed',
    emptyOutDir: false,
    // A partner may serve a script in another charset, or paste it into a <script>.
    terserOptions: { ...build.terserOptions, format: { ascii_only: true, inline_script: true } },
  },
  builder: {},
  environments: {
    client: script('embed.ts', 'iife'),
    standalone: script('standalone.ts', 'iife'),
    frame: script('frame.ts', 'iife'),
    form: script('form.tsx', 'es'),
    hosted: script('hosted.tsx', 'es'),
  },
});

export default defineConfig(({ mode }) => (mode === 'embed' ? embed() : remote()));
