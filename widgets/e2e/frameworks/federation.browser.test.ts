/** @module-tag release */
import { transformSync } from 'esbuild';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import webpack from 'webpack';
import { docSnippets } from '#testing/browser/doc-snippets';
import { bundle, partnerProject, publishBuild, runTool } from '#testing/browser/partner-project';
import { htmlPage } from '#testing/browser/partner-site';
import { setUpStage } from '#testing/browser/stage';
import { banner, button, sendValidForm, toast } from '#testing/browser/widget-actions';

const stage = setUpStage();

const snippet = (heading) => docSnippets('reference/frameworks', heading, stage.product.url)[0];

const MAIN = `import { createRoot } from 'react-dom/client';
  import { Widgets } from './widgets.jsx';
  createRoot(document.getElementById('app')).render(<Widgets />);`;

const hostPage = (script) => htmlPage(`<div id="app"></div><script ${script}></script>`);

/** Each builds the recipe's app and puts it at /index.html on the partner's site. */
const HOSTS = {
  async Vite() {
    const root = partnerProject({
      'vite.config.js': snippet('Vite'),
      'index.html': hostPage('type="module" src="/main.jsx"'),
      'main.jsx': MAIN,
      'widgets.jsx': snippet('Module federation'),
    });
    await runTool(root, 'vite/bin/vite.js', ['build']);
    publishBuild(stage.site, root);
  },

  async 'webpack 5'() {
    const withoutJsx = (code) => transformSync(code, { loader: 'jsx', jsx: 'automatic' }).code;
    const root = partnerProject({
      'webpack.config.js': snippet('webpack 5'),
      'src/index.js': withoutJsx(MAIN),
      'src/widgets.jsx': withoutJsx(snippet('Module federation')),
    });
    const { default: config } = await import(join(root, 'webpack.config.js'));
    const output = { path: join(root, 'dist') };
    const stats = await promisify(webpack)({
      ...config,
      context: root,
      mode: 'development',
      output,
    });
    expect(stats.compilation.errors).toEqual([]);
    publishBuild(stage.site, root);
    stage.site.put('/index.html', hostPage('src="/main.js"'));
  },

  async '@module-federation/runtime'() {
    const root = partnerProject({
      'main.jsx': MAIN,
      'widgets.jsx': snippet('`@module-federation/runtime`'),
    });
    stage.site.put('/main.js', await bundle(root, 'main.jsx'));
    stage.site.put('/index.html', hostPage('src="/main.js"'));
  },
};

// The remote has no React of its own, so its hooks work only on the host's.
it.each(Object.keys(HOSTS))('the recipe for %s runs all three widgets', async (host) => {
  await HOSTS[host]();
  const { page } = await stage.open(`${stage.origin}/index.html`);

  expect(await banner(page).getByRole('link').getAttribute('href')).toBe('/cookies');
  await button(page, 'Odrzuć wszystkie').click();
  await button(page, 'Cookies').click();
  await button(page, 'Zapisz preferencje').click();

  expect(await stage.messagesFrom(await sendValidForm(page))).toMatchObject([{ service: 'nis2' }]);
  await toast(page).waitFor();
});

it('a host that calls the container itself gets the component, which is its own default', async () => {
  const root = partnerProject({
    'main.js': `import * as React from 'react';
      window.load = async (url) => {
        const container = await import(url);
        container.init({ react: { [React.version]: { get: async () => () => React } } });
        const Toasts = (await container.get('./Toasts'))();
        return [typeof Toasts, Toasts.default === Toasts];
      };`,
  });
  const { page } = await stage.open('', { head: '' });
  await page.addScriptTag({ content: await bundle(root, 'main.js') });

  const url = `${stage.product.url}/widgets/remoteEntry.js`;
  expect(await page.evaluate((entry) => window.load(entry), url)).toEqual(['function', true]);
});
