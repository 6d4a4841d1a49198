import type { Plugin } from 'vite';

const DIRECT = 'host-react';

/**
 * The federation plugin turns every import of a shared package into a top-level await on its
 * registry, in the host too. The host is the one that provides React, so it imports it directly:
 * hydration then waits for no federation code.
 */
export function directReact(): Plugin {
  return {
    name: 'reduta:direct-react',
    transform: (code) => code.replace(/(from\s*)(["'])react\2/g, `$1"${DIRECT}"`),
    resolveId(id, importer) {
      return id === DIRECT ? this.resolve('react', importer) : null;
    },
  };
}
