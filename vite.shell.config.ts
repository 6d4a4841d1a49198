import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import federation from '@originjs/vite-plugin-federation';
import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';
import { chunkManifest } from './scripts/build/chunk-manifest';
import { compressFiles } from './scripts/build/compress-files';
import { ignoreAnnotationWarnings } from './scripts/build/warnings';

/** Code, not an address: `WIDGETS_URL` is a setting, so the shell reads it from the page. */
const REMOTE_ENTRY =
  "Promise.resolve(document.getElementById('remote-entry').getAttribute('href'))";

const client = (): UserConfig => ({
  publicDir: false,
  envDir: false,
  plugins: [
    react(),
    compressFiles(),
    federation({
      name: 'shell',
      remotes: { widgets: { external: REMOTE_ENTRY, externalType: 'promise' } },
      shared: ['react'],
    }),
    chunkManifest(),
  ],
  build: {
    outDir: 'dist/shell/client',
    target: 'es2022',
    minify: 'terser',
    terserOptions: { ecma: 2020, compress: { passes: 2 } },
    modulePreload: false,
    rollupOptions: {
      input: { browser: 'shell/site/browser.tsx' },
      onwarn: ignoreAnnotationWarnings,
    },
  },
});

const server = (): UserConfig => ({
  publicDir: false,
  envDir: false,
  plugins: [react()],
  define: { 'process.env.NODE_ENV': '"production"' },
  // Bundled whole, so that React is not a run-time dependency of the package.
  ssr: { noExternal: true },
  build: {
    ssr: 'shell/server/renderer.tsx',
    outDir: 'dist/shell/server',
    target: 'node20',
    ssrEmitAssets: true,
    rollupOptions: {
      onwarn: ignoreAnnotationWarnings,
      // One file, so that a running server never looks for a page that a later build has removed.
      output: { inlineDynamicImports: true },
    },
  },
});

const panel = (): UserConfig => ({
  root: 'shell/panel',
  base: '/panel/',
  publicDir: false,
  envDir: false,
  plugins: [react(), compressFiles()],
  build: {
    outDir: resolve('dist/panel'),
    emptyOutDir: true,
    target: 'es2022',
    // A data: URL would break the Content-Security-Policy.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rollupOptions: {
      onwarn: ignoreAnnotationWarnings,
      input: readdirSync('shell/panel')
        .filter((name) => name.endsWith('.html'))
        .map((name) => resolve('shell/panel', name)),
    },
  },
});

export default defineConfig(({ mode }) => {
  if (mode === 'panel') return panel();
  return mode === 'client' ? client() : server();
});
