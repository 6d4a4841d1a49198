import { createHash } from 'node:crypto';
import { beforeAll, expect, it } from 'vitest';
import { allowConsoleErrors } from '#testing/browser/console-errors';
import { docSnippets } from '#testing/browser/doc-snippets';
import { BANNER, FORM, setUpStage } from '#testing/browser/stage';
import {
  banner,
  button,
  send,
  sendValidForm,
  storedConsent,
  toast,
} from '#testing/browser/widget-actions';

const stage = setUpStage();
const SCRIPT = '<script type="text/plain" data-consent="marketing" data-src="/ads.js"></script>';
const FRAME =
  '<iframe title="Mapa" data-consent="marketing" data-src="/mapa" height="300"></iframe>';

let script;
const hash = () => createHash('sha384').update(script).digest('base64');

beforeAll(async () => {
  script = await (await fetch(`${stage.product.url}/embed/standalone.js`)).text();
  stage.site.put('/ads.js', 'window.hasAds = true');
  stage.site.put('/mapa', 'Mapa dojazdu');
});

/** The documented page under the documented policy, with `copy` as the partner's file. */
function openPinned(copy) {
  const [, html, policy] = docSnippets('reference/frameworks', 'Copy and pin', stage.product.url);
  stage.site.put('/js/reduta.js', copy, { 'Content-Type': 'text/javascript; charset=iso-8859-2' });
  return stage.open(FRAME + SCRIPT + html.replace('HASH', hash()), {
    head: '',
    headers: { 'Content-Security-Policy': policy.trim() },
  });
}

it('a pinned copy runs every widget, and asks our server only for the API', async () => {
  const { page, requests } = await openPinned(script);
  await button(banner(page), 'Ustawienia').click();
  await button(page, 'Zapisz preferencje').click();
  await expect.poll(() => storedConsent(page)).toMatchObject({ marketing: false });

  await button(page, 'Zezwól i pokaż').click();
  await page.frameLocator('iframe').getByText('Mapa dojazdu').waitFor();
  await expect.poll(() => page.evaluate(() => window.hasAds)).toBe(true);

  // Only the schema can refuse an empty form without asking the server.
  await send(page);
  await page.locator('[part=error]').first().waitFor();
  expect(await stage.messagesFrom(await sendValidForm(page))).toHaveLength(1);
  await toast(page).waitFor();

  const paths = (origin) =>
    requests
      .map((request) => new URL(request.url()))
      .flatMap((url) => (url.origin === origin ? url.pathname : []));
  const ours = paths(stage.product.url);
  expect(ours.filter((path) => !path.startsWith('/api/'))).toEqual([]);
  expect(ours.filter((path) => path === '/api/contact')).toHaveLength(1);
  expect(ours).toContain('/api/consent');
  expect(paths(stage.origin).filter((path) => path.endsWith('.js'))).toEqual([
    '/js/reduta.js',
    '/ads.js',
  ]);
});

it('a changed copy does not run', async () => {
  allowConsoleErrors(/valid digest in the 'integrity' attribute/);
  const { page, problems } = await openPinned(`${script};`);

  await expect.poll(() => problems.join()).toContain('integrity');
  expect(await page.evaluate(() => [window.Reduta, customElements.get('reduta-toasts')])).toEqual([
    undefined,
    undefined,
  ]);
});

it('runs inline, allowed by its hash, and adds one global', async () => {
  const globals = (page) => page.evaluate(() => Object.keys(window));
  const before = await globals((await stage.open('', { head: '' })).page);
  const { page } = await stage.open(BANNER + FORM, {
    head: `<script>${script}</script>`,
    headers: { 'Content-Security-Policy': `script-src 'sha384-${hash()}'` },
  });
  expect((await globals(page)).filter((name) => !before.includes(name))).toEqual(['Reduta']);

  await button(page, 'Odrzuć wszystkie').click();
  expect(await stage.messagesFrom(await sendValidForm(page))).toHaveLength(1);
});
