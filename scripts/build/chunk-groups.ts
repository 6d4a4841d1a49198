// Left to itself, Rollup makes a dozen chunks of a few hundred bytes, which gzip badly.
import type { Rollup } from 'vite';

/** A module goes to the first group that names it; Rollup places the rest. */
function groups(patterns: Record<string, RegExp[]>): Rollup.OutputOptions {
  return {
    onlyExplicitManualChunks: true,
    manualChunks: (id) =>
      Object.keys(patterns).find((name) => patterns[name]?.some((pattern) => pattern.test(id))),
  };
}

const SHARED = [
  /widgets\/runtime\/(?!shadow)/,
  /contract\/(browser-storage|company|consent|language|retention)\.ts/,
  /vite\/preload-helper/,
];

/** What only a visitor who is choosing loads. */
const CHOICE =
  /widgets\/cookie-banner\/(?!chores|placeholder|settings\/|category-texts|consent\/gates)/;

export const remoteChunks = groups({
  // What every page of a host loads.
  base: [
    ...SHARED,
    /node_modules\/(zustand\/|react\/.*jsx-runtime)/,
    /widgets\/toasts\//,
    /entries\/(connect-toasts|remote\/(page-api|remote-origin))/,
    /cookie-banner\/(reopen-button|consent\/(?!choose|receipts|write-stored))/,
  ],
  choice: [CHOICE],
});

export const embedChunks = groups({
  // The banner has no icon until its settings open.
  icon: [/runtime\/icon/],
  base: [
    ...SHARED,
    /node_modules\/(preact|react|react-dom|scheduler|zustand)\//,
    /views\/mount\.ts|runtime\/shadow/,
  ],
  choice: [CHOICE, /views\/banner/],
});
