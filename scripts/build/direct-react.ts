import type { Plugin } from 'vite';
import { mustMatch } from './must-match';

const DIRECT = 'host-react';
const REACT_IMPORT = /(from\s*)(["'])react\2/g;

/**
 * The federation plugin turns every import of a shared package into a top-level await on its
 * registry, in the host too. The host is the one that provides React, so it imports it directly:
 * hydration then waits for no federation code.
 */
export function directReact(): Plugin {
  return mustMatch((matched) => ({
    name: 'reduta:direct-react',
    transform(code) {
      const rewritten = code.replace(REACT_IMPORT, `$1"${DIRECT}"`);
      if (rewritten === code) return null;
      matched();
      return rewritten;
    },
    resolveId(id, importer) {
      return id === DIRECT ? this.resolve('react', importer) : null;
    },
  }));
}
