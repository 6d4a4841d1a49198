import type { Plugin } from 'vite';

function replaceModule(id: string, code: string): Plugin {
  const replacement = `\0replaced:${id.replace('\0', '')}`;
  return {
    name: 'reduta:replace-module',
    enforce: 'pre',
    resolveId: (source) => (source === id ? replacement : null),
    load: (resolved) => (resolved === replacement ? code : null),
  };
}

/** The remotes ask for no version of React, so the federation plugin's matcher would never run. */
export const withoutSemver = replaceModule(
  '__federation_fn_satisfy',
  'export const satisfy = () => true;',
);

/** Vite's helper fires `vite:preloadError` on the host's window, where many apps then reload. */
export const withoutPreloadHelper = replaceModule(
  '\0vite/preload-helper.js',
  'export const __vitePreload = (load) => load();',
);
