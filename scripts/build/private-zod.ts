import type { Plugin } from 'vite';

/**
 * zod keeps its settings on `globalThis`. On someone else's page that would add a global, and let
 * the page's own zod change our messages or compile our schema against a strict CSP.
 */
export function privateZod(): Plugin {
  return {
    name: 'reduta:private-zod',
    transform(code, id) {
      if (!id.includes('/node_modules/zod/') || !code.includes('globalThis')) return null;
      return `const ownGlobals = {};${code.replaceAll('globalThis', 'ownGlobals')}`;
    },
  };
}
