/** @module-tag release */
import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { chooseConsent } from '#testing/browser/browser';
import { bundle, partnerProject } from '#testing/browser/partner-project';
import { setUpStage } from '#testing/browser/stage';
import { button } from '#testing/browser/widget-actions';

const stage = setUpStage();

const PROJECT = {
  'app.jsx': `import { useEffect } from 'react';
    export function App() {
      useEffect(() => void (window.hydrated = true), []);
      return <>
        <reduta-cookie-banner />
        <input aria-label="Szukaj" />
        <script async type="text/plain" suppressHydrationWarning data-consent="analytics" data-src="/count.js" />
        <link rel="stylesheet" data-consent="analytics" data-href="/empty.css" />
        <img alt="" suppressHydrationWarning data-consent="analytics" data-src="/empty.css" />
        <div role="dialog"><iframe data-consent="marketing" data-src="/count.js" /></div>
      </>;
    }`,
  'server.jsx': `import { renderToString } from 'react-dom/server'; import { App } from './app.jsx';
    export const html = renderToString(<App />);`,
  'client.jsx': `import { hydrateRoot } from 'react-dom/client'; import { App } from './app.jsx';
    hydrateRoot(document.getElementById('root'), <App />);`,
};

describe.each([
  [19, {}],
  [18, { react: 'react-18', 'react-dom': 'react-dom-18' }],
])('React %i', (_, alias) => {
  it('hydrates cleanly after an async script has run and a frame in a dialog has been covered', async () => {
    const root = partnerProject(PROJECT);
    const server = {};
    const code = await bundle(root, 'server.jsx', { alias, platform: 'node' });
    new Function('module', 'require', code)(server, createRequire(import.meta.url));
    stage.site.put('/count.js', 'window.runs = (window.runs ?? 0) + 1');
    stage.site.put('/empty.css', '', { 'Content-Type': 'text/css' });
    const before = (page) => chooseConsent(page, { analytics: true });
    const { page } = await stage.open(`<div id="root">${server.exports.html}</div>`, { before });
    await button(page, 'Zezwól i pokaż').waitFor();
    await page.waitForFunction(() => window.runs);
    await page.getByLabel('Szukaj').fill('audyt');
    await page.addScriptTag({ content: await bundle(root, 'client.jsx', { alias }) });
    await page.waitForFunction(() => window.hydrated);

    expect(await page.getByLabel('Szukaj').inputValue()).toBe('audyt');
    expect(await page.evaluate(() => window.runs)).toBe(1);
  });
});
