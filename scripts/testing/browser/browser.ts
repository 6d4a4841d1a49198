import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from 'playwright-core';
import { WITHOUT_BROWSER_UI } from '#api/scan/browser/find-browser';
import { findChromium, findTestBrowser } from '../../setup/chromium';
import { recordConsoleError } from './console-errors';

export const PHONE = { width: 375, height: 740 };
export const DESKTOP = { width: 1440, height: 900 };

/**
 * `args` are further Chromium flags, such as `--host-resolver-rules`. The back-forward cache needs
 * the full browser, and Playwright turns it off unless told not to.
 */
export function launchBrowser({ args = [], backForwardCache = false } = {}) {
  return chromium.launch({
    executablePath: backForwardCache ? findChromium() : findTestBrowser(),
    ignoreDefaultArgs: backForwardCache ? ['--disable-back-forward-cache'] : [],
    args: ['--disable-quic', WITHOUT_BROWSER_UI, ...args],
  });
}

/**
 * A page in a context of its own; `options` are Playwright's context options. A console error, an
 * uncaught error or a CSP violation fails the test, and is listed in `problems` meanwhile.
 */
export async function openPage(browser, options = {}) {
  const context = await browser.newContext({ viewport: DESKTOP, locale: 'pl-PL', ...options });
  const problems = [];
  const report = (text) => {
    problems.push(text);
    recordConsoleError(text);
  };
  context.on('console', (message) => {
    if (message.type() === 'error') report(`${message.text()} ${message.location().url}`);
  });
  context.on('weberror', (event) => report(String(event.error())));
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) => {
      console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`);
    });
  });
  return { page: await context.newPage(), problems };
}

/** Stores a banner choice before any page of the context loads, so the banner stays away. */
export function chooseConsent(page, categories = {}) {
  return page.context().addInitScript((chosen) => {
    if (!location.protocol.startsWith('http') || localStorage.cookieConsent) return;
    const refused = { necessary: true, functional: false, analytics: false, marketing: false };
    const timestamp = new Date().toISOString();
    localStorage.cookieConsent = JSON.stringify({ ...refused, ...chosen, timestamp });
  }, categories);
}

const axeSource = readFileSync(
  createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  'utf8',
);
const AXE_TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/**
 * One readable line for each WCAG 2.2 AA or best-practice violation; `scope` is an axe context.
 * `coloursOnly` is for markup that has been checked whole in the other theme.
 */
export async function axeViolations(page, scope?, { coloursOnly = false } = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource);
  const { violations } = await page.evaluate(
    ([context, tags]) =>
      window.axe.run(context ?? document, { runOnly: tags, resultTypes: ['violations'] }),
    [scope, coloursOnly ? COLOUR_RULES : AXE_TAGS],
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
}
