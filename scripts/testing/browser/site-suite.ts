import { chooseConsent, openPage } from './browser';
import { useProductAndBrowser } from './worker-fixtures';

/** Our site, for one test file. `options` are those of `useProductAndBrowser`. */
export function siteSuite(options = {}) {
  const suite = {
    product: undefined,
    browser: undefined,
    /** A page with the banner already answered, unless `firstVisit` is set. */
    async open({ firstVisit = false, ...options } = {}) {
      const opened = await openPage(suite.browser, { baseURL: suite.product.url, ...options });
      if (!firstVisit) await chooseConsent(opened.page);
      return opened;
    },
  };
  useProductAndBrowser(suite, options);
  return suite;
}

/** Resolves once the shell has started and routes on its own. */
export function shellReady(page) {
  return page.waitForSelector('html[data-hydrated]', { state: 'attached' });
}
