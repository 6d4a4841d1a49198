import type { Plugin } from 'vite';

/**
 * Fails the build if a plugin that rewrites code has found nothing to rewrite. Otherwise an upgrade
 * of the library that it targets would switch it off unnoticed.
 */
export function mustMatch(create: (matched: () => void) => Plugin): Plugin {
  let hasMatched = false;
  const plugin = create(() => {
    hasMatched = true;
  });
  return {
    ...plugin,
    buildEnd(error) {
      if (!error && !hasMatched) this.error(`${plugin.name} matched nothing. Update or remove it.`);
    },
  };
}
