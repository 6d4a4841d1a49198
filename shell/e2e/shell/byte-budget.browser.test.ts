import { expect, it } from 'vitest';
import { firstViewScripts } from '#scripts/bench/first-view';
import { siteSuite } from '#testing/browser/site-suite';

const suite = siteSuite();

// The NIS2 page has the form and the self-check. React alone is over 60 kB, and must be counted.
it.each([
  ['/', 118_000],
  ['/rodo-cookies', 118_000],
  ['/uslugi/nis2', 160_000],
  ['/en/services/nis2', 160_000],
])('a first view of %s takes at most %d bytes of JavaScript', async (path, ceiling) => {
  const bytes = await firstViewScripts(suite.browser, suite.product.url + path);
  expect(bytes).toBeGreaterThan(60_000);
  expect(bytes).toBeLessThanOrEqual(ceiling);
});
