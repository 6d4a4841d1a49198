import type { Plugin } from 'vite';
import { mustMatch } from './must-match';

const HELPER = '\0vite/preload-helper.js';
const REPLACEMENT = '\0reduta:plain-import';

/**
 * Vite wraps each `import()` in a helper that fires `vite:preloadError` on a failure. On a host's
 * window many apps answer that event with a reload, so the widgets go without the helper.
 */
export function plainImports(): Plugin {
  return mustMatch((matched) => ({
    name: 'reduta:plain-imports',
    enforce: 'pre',
    resolveId(id) {
      if (id !== HELPER) return null;
      matched();
      return REPLACEMENT;
    },
    load: (id) => (id === REPLACEMENT ? 'export const __vitePreload = (load) => load();' : null),
  }));
}
