import federation from '@originjs/vite-plugin-federation';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// Each test run has its own port, so the page says where the remote is.
const external = "Promise.resolve(document.getElementById('app').dataset.remote)";

export default defineConfig({
  root: import.meta.dirname,
  plugins: [
    react(),
    federation({
      name: 'partner',
      remotes: { widgets: { external, externalType: 'promise' } },
      shared: ['react'],
    }),
  ],
  build: {
    target: 'es2022',
    assetsDir: '',
    rollupOptions: {
      input: `${import.meta.dirname}/main.tsx`,
      output: { entryFileNames: 'main.js' },
    },
  },
});
