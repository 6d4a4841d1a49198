import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  envDir: false,
  build: {
    ssr: 'api/cli/main.ts',
    outDir: 'dist/api',
    target: 'node20',
    // Flat, so that every chunk finds dist/ one folder up.
    rollupOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
