import { expect, it } from 'vitest';
import { firstViewScripts } from '../../../scripts/bench/first-view';
import { hasContactForm, ROUTES } from '../../site/routes';
import { siteSuite } from '../../../scripts/testing/browser/site-suite';

const suite = siteSuite();

const budgets = ROUTES.map((route) => [route.path, hasContactForm(route) ? 135_000 : 105_000]);

it.each(budgets)(
  'a first view of %s takes at most %d bytes of JavaScript',
  async (path, budget) => {
    const bytes = await firstViewScripts(suite.browser, suite.product.url + path);
    // React alone is more than this, so a smaller figure means that scripts went uncounted.
    expect(bytes).toBeGreaterThan(60_000);
    expect(bytes).toBeLessThanOrEqual(budget);
  },
);
