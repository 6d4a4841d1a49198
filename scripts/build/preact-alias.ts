import type { Plugin } from 'vite';
import { mustMatch } from './must-match';

const REACT = '\0react-as-preact';

/** Runs the embed's React sources on preact/compat, a seventh of React's size. */
export function preactAlias(): Plugin {
  return mustMatch((matched) => ({
    name: 'reduta:preact-alias',
    enforce: 'pre',
    resolveId(id) {
      if (id === 'react') {
        matched();
        return REACT;
      }
      const subpath = /^react(?:-dom)?(\/.+)$/.exec(id)?.[1];
      return subpath ? this.resolve(`preact/compat${subpath}`) : null;
    },
    // Libraries import React's default. As a namespace, its unused members can be dropped.
    load: (id) =>
      id === REACT
        ? "export * from 'preact/compat'; export * as default from 'preact/compat';"
        : null,
  }));
}
