export default {
  // What a build, a child process or a browser loads by its name.
  entry: [
    'api/cli/{main,scan-process,draw-process,upload-process}.ts',
    'shell/panel/main.tsx',
    'shell/server/renderer.tsx',
    'shell/site/browser.tsx',
    'shell/site/i18n/*/phrases.ts',
    'widgets/entries/{embed,remote}/**/*.{js,ts,tsx}',
    'widgets/e2e/{partner-types/*,react-host/*,host-pages/modal-hosts.tsx}',
    'vite.*.config.ts',
    'scripts/{commands,bench}/*.ts',
    'scripts/assets/font.ts',
    'scripts/build/{react-on-preact.js,vite.api.config.ts,elements/published.ts}',
    'scripts/stages/summary-reporter.ts',
    'scripts/testing/{cypress/set-up,releases/record}.ts',
  ],
  ignore: ['scripts/testing/wordpress/wp-content/**'],
  // Tests serve these to a page as files.
  ignoreDependencies: [
    '@hotwired/turbo',
    '@module-federation/runtime',
    'axe-core',
    'idiomorph',
    'jquery',
    'lazysizes',
    'react-18',
    'react-dom-18',
  ],
  ignoreUnresolved: ['./elements.js'],
  exclude: ['duplicates'],
  ignoreBinaries: ['unshare', 'mount', 'umount', 'hunspell'],
  ignoreExportsUsedInFile: { interface: true, type: true },
};
