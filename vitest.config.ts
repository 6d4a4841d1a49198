import { defineConfig } from 'vitest/config';

const project = (name, include, options) => ({
  extends: true,
  test: { name, include: [`{api,shell,widgets,scripts}/**/${include}`], ...options },
});

const setupFiles = ['scripts/testing/browser/fail-on-console-errors.ts'];

export default defineConfig({
  test: {
    globalSetup: ['scripts/testing/api/global-setup.ts'],
    setupFiles: ['scripts/testing/undo-stubs.ts'],
    tags: [
      { name: 'slow', description: 'Left out of npm run check' },
      {
        name: 'release',
        description: 'Run by npm run test:release, and not by npm test',
        timeout: 600_000,
      },
    ],
    // Generous: these only stop a hung test. Speed is measured by the benchmarks.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // A worker keeps its modules, its product and its browser for its next files.
    isolate: false,
    // More than the two cores of the smallest machine, since tests also wait.
    maxWorkers: 3,
    projects: [
      project('unit', '*.test.{ts,tsx}', {
        exclude: ['**/*.{browser,engines,system}.test.ts'],
        maxWorkers: 4,
        sequence: { groupOrder: 1 },
      }),
      project('system', '*.system.test.ts', { testTimeout: 600_000 }),
      project('browser', '*.browser.test.ts', { setupFiles }),
      project('engines', '*.engines.test.ts', { setupFiles }),
    ],
  },
});
