import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  envDir: false,
  build: {
    ssr: true,
    outDir: 'dist/api',
    target: 'node20',
    rollupOptions: {
      input: ['main', 'scan-process', 'draw-process', 'upload-process'].map(
        (name) => `api/cli/${name}.ts`,
      ),
      // Flat, so that every chunk finds dist/ one folder up.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
