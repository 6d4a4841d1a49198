import type { Rollup } from 'vite';

/** Rollup takes a mention of its annotations in zod's comments for a misplaced one. */
export const ignoreAnnotationWarnings: Rollup.WarningHandlerWithDefault = (warning, warn) => {
  const inDependency = warning.id?.includes('node_modules');
  if (warning.code === 'INVALID_ANNOTATION' && inDependency) return;
  warn(warning);
};
