import federation from '@originjs/vite-plugin-federation';
import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';
import { chunkManifest } from './scripts/build/chunk-manifest';
import { widgetsReleaseDefine } from './scripts/build/source-hash';

const common = (): UserConfig => ({
  base: '',
  publicDir: false,
  envDir: false,
  define: widgetsReleaseDefine(),
});

const remote = (): UserConfig => ({
  ...common(),
  plugins: [
    react(),
    federation({
      name: 'widgets',
      filename: 'remoteEntry.js',
      exposes: {
        './ContactForm': './widgets/entries/remote/contact-form.tsx',
        './CookieBanner': './widgets/entries/remote/cookie-banner.tsx',
        './Toasts': './widgets/entries/remote/toasts.tsx',
      },
      shared: { react: { generate: false } },
    }),
    // Keys are the exposed names; values are file names beside remoteEntry.js.
    chunkManifest(({ name }) => /^__federation_expose_(\w+)$/.exec(name)?.slice(1) ?? []),
  ],
  build: {
    outDir: 'dist/widgets',
    assetsDir: '',
    target: 'es2022',
    modulePreload: false,
    rollupOptions: { input: {} },
  },
});

const embed = (): UserConfig => ({
  ...common(),
  plugins: [react()],
  resolve: {
    alias:
      process.env.EMBED_RUNTIME === 'react'
        ? {}
        : { 'react-dom': 'preact/compat', react: 'preact/compat' },
  },
  build: {
    outDir: 'dist/embed',
    assetsDir: '',
    target: 'es2022',
    modulePreload: false,
    rollupOptions: {
      input: { embed: 'widgets/entries/embed/embed.ts' },
      output: { entryFileNames: '[name].js' },
    },
  },
});

export default defineConfig(({ mode }) => (mode === 'embed' ? embed() : remote()));
