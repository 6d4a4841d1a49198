import { test as base } from 'vitest';
import { startProduct } from '../api/product';
import { deleteDocuments } from '../api/test-database';
import { launchBrowser } from './browser';

/** Starts each thing when a test file first asks for it, and keeps it for the worker's next files. */
const test = base.extend({
  started: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const started = {};
      await use(started);
      const { product, shell, whole } = started;
      await Promise.all([product?.stop(), shell?.close(), whole?.close()]);
    },
    { scope: 'worker' },
  ],
});

/**
 * Gives `suite` the built product with an empty database, and a browser whose pages close after
 * each test. Both are the worker's, but with settings in `env` the file gets a product of its own.
 */
export function useProductAndBrowser(suite, { env, backForwardCache = false } = {}) {
  test.beforeAll(async ({ started }) => {
    const kind = backForwardCache ? 'whole' : 'shell';
    const args = ['--host-resolver-rules=MAP *.test 127.0.0.1'];
    [suite.product, suite.browser] = await Promise.all([
      env ? startProduct({ env }) : (started.product ?? startProduct()),
      started[kind] ?? launchBrowser({ args, backForwardCache }),
    ]);
    started[kind] = suite.browser;
    if (env) return suite.product.stop;
    started.product = suite.product;
    await deleteDocuments(suite.product.db, ['meta']);
  });
  test.afterEach(() => Promise.all(suite.browser.contexts().map((context) => context.close())));
}
