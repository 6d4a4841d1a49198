import { defineConfig } from 'vitest/config';

const suite = (name, include, options) => ({
  extends: true,
  test: { name, include, ...options },
});

/** These wait for real timeouts, hash passwords or fill a large inbox. */
const SLOW_UNIT_TESTS = [
  'api/delivery/{mail,channels,replies}/*.test.ts',
  'api/auth/{login,lock-out,second-factor}.test.ts',
  'api/backups/backups.test.ts',
  'api/ops/restore/restore.test.ts',
  'api/staff/accounts/*.test.ts',
  'api/enquiries/spam/spam.test.ts',
  'api/staff/messages/{search,replies}.test.ts',
  'api/platform/http/read-body.test.ts',
];

export default defineConfig({
  test: {
    globalSetup: ['scripts/testing/api/global-setup.ts'],
    // Generous: these only stop a hung test. Speed is measured by the benchmarks.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
    projects: [
      suite('unit', ['{api,shell,widgets,scripts}/**/*.test.{ts,tsx}'], {
        exclude: ['**/*.{browser,engines,system}.test.ts', ...SLOW_UNIT_TESTS],
      }),
      suite('slow-unit', SLOW_UNIT_TESTS),
      suite('browser', ['{api,shell,widgets,scripts}/**/*.browser.test.ts'], {
        // A fresh process for each file would load Playwright again each time.
        isolate: false,
        setupFiles: ['scripts/testing/browser/fail-on-console-errors.ts'],
      }),
      suite('engines', ['widgets/e2e/engines/*.engines.test.ts'], {
        setupFiles: ['scripts/testing/browser/fail-on-console-errors.ts'],
      }),
      suite('system', ['{api,scripts}/**/*.system.test.ts'], { testTimeout: 600_000 }),
    ],
  },
});
