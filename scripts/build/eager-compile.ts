import type { Plugin } from 'vite';

/** Has Chromium compile a script whole, off the main thread, instead of function by function. */
const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad\n';

/** For a chunk most of which runs at load. */
export function eagerCompile(isWanted: (fileName: string) => boolean): Plugin {
  return {
    name: 'reduta:eager-compile',
    // After the minifier, which would drop the comment.
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && isWanted(file.fileName))
          file.code = COMPILE_EAGERLY + file.code;
      }
    },
  };
}
