import { defineConfig } from 'cypress';
import { tsImport } from 'tsx/esm/api';

export default defineConfig({
  fixturesFolder: false,
  screenshotsFolder: '.artifacts/cypress/screenshots',
  downloadsFolder: '.artifacts/cypress/downloads',
  includeShadowDom: true,
  defaultCommandTimeout: 20_000,
  viewportWidth: 1280,
  viewportHeight: 900,
  e2e: {
    specPattern: '{shell,widgets}/e2e/**/*.cy.ts',
    supportFile: 'scripts/testing/cypress/support.ts',
    async setupNodeEvents(on, config) {
      // Cypress leaves its TypeScript loader here, and the product's process would inherit it.
      delete process.env.NODE_OPTIONS;
      const { setUpCypress } = await tsImport(
        './scripts/testing/cypress/set-up.ts',
        import.meta.url,
      );
      return setUpCypress(on, config);
    },
  },
});
