/** @module-tag release */
import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { chooseConsent } from '#testing/browser/browser';
import { docSnippets } from '#testing/browser/doc-snippets';
import { bundle, partnerProject } from '#testing/browser/partner-project';
import { setUpStage } from '#testing/browser/stage';
import { banner, button, sendValidForm } from '#testing/browser/widget-actions';

const stage = setUpStage();
const TYPED = 'audyt';

/** Serves the recipe. Its client waits for `hydrate()`, so that embed.js is sure to run first. */
async function publishApp(alias) {
  const [app, server, client] = docSnippets(
    'reference/frameworks',
    'Server-rendered React',
    stage.product.url,
  );
  const root = partnerProject({
    'app.jsx': app.replace('https://video.example', ''),
    'server.jsx': server,
    'client.jsx': client,
  });
  const built = {};
  const serverCode = await bundle(root, 'server.jsx', { alias, platform: 'node' });
  new Function('module', 'require', serverCode)(built, createRequire(import.meta.url));
  const html = built.exports.page();

  const clientCode = await bundle(root, 'client.jsx', { alias });
  stage.site.put('/app', html);
  stage.site.put('/client.js', `window.hydrate = () => {${clientCode}}`);
  stage.site.put(
    '/stats.js',
    "(window.runs ??= []).push('external'); startStats = () => runs.push('inline')",
  );
  stage.site.put('/1', 'Film o NIS2');
  return html;
}

/** The names of all nodes in the React root: of the page as it is, or of `html`. */
const nodesInRoot = (page, html) =>
  page.evaluate((text) => {
    const source = text ? new DOMParser().parseFromString(text, 'text/html') : document;
    const names = (node) => [node.nodeName, ...[...node.childNodes].flatMap(names)];
    return names(source.getElementById('root'));
  }, html);

const search = (page) => page.getByRole('searchbox');

async function typeAndHydrate(page) {
  await search(page).fill(TYPED);
  await page.evaluate(() => window.hydrate());
  // React marks each node that it has taken over.
  await page.waitForFunction(() =>
    Object.keys(document.querySelector('reduta-toasts')).some((key) => key.startsWith('__react')),
  );
}

async function expectReleased(page) {
  await page.frameLocator('iframe[title=Film]').getByText('Film o NIS2').waitFor();
  await expect.poll(() => page.evaluate(() => window.runs)).toEqual(['external', 'inline']);
}

async function expectWorkingApp(page) {
  expect(await stage.messagesFrom(await sendValidForm(page))).toMatchObject([{ service: 'nis2' }]);
  await page.getByText('Dziękujemy za pytanie.', { exact: true }).waitFor();
  expect(await search(page).inputValue()).toBe(TYPED);
  await expectReleased(page);
}

describe.each([
  [19, {}],
  [18, { react: 'react-18', 'react-dom': 'react-dom-18' }],
])('React %i, hydrated after embed.js has run', (_version, alias) => {
  it('a new visitor, who then accepts', async () => {
    const html = await publishApp(alias);
    const { page } = await stage.open(`${stage.origin}/app`);
    const rendered = await nodesInRoot(page, html);
    await banner(page).waitFor();
    await button(page, 'Zezwól i pokaż').waitFor();
    expect.soft(await nodesInRoot(page)).toEqual(rendered);

    await typeAndHydrate(page);
    expect(await page.evaluate(() => window.runs)).toBeUndefined();
    await button(page, 'Akceptuj wszystkie').click();
    await expectReleased(page);
    expect.soft(await nodesInRoot(page)).toEqual(rendered);
    await expectWorkingApp(page);
  });

  it('a returning visitor who has consented', async () => {
    const html = await publishApp(alias);
    const { page } = await stage.open(`${stage.origin}/app`, {
      before: (opened) => chooseConsent(opened, { analytics: true, marketing: true }),
    });
    await expectReleased(page);
    await button(page, 'Cookies').waitFor();
    expect.soft(await nodesInRoot(page)).toEqual(await nodesInRoot(page, html));

    await typeAndHydrate(page);
    await expectWorkingApp(page);
  });
});
