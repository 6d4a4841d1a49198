import Koa from 'koa';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { get as httpGet } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { NO_NEWS } from '#contract/news';
import { PUBLIC_URL_MARK } from '#contract/script-tag';
import { createWebServer } from './site';

const renderer = {
  pages: [
    { paths: { pl: '/', en: '/en' }, hasForm: false },
    { paths: { pl: '/kontakt', en: '/en/contact' }, hasForm: true },
  ],
  redirects: {},
  inline: { scripts: ['theme()'], styles: ['a{}'] },
  renderPage: (request) => JSON.stringify(request),
};

const NO_EDITS = { edits: {}, legalDates: {} };

async function serve(options = {}, built = {}) {
  const distDir = mkdtempSync(join(tmpdir(), 'reduta-site-'));
  let modified = 1;
  const write = (file, text) => {
    mkdirSync(dirname(join(distDir, file)), { recursive: true });
    writeFileSync(join(distDir, file), text);
    utimesSync(join(distDir, file), ++modified, modified);
  };
  write('shell/client/manifest.json', '{}');
  for (const [file, text] of Object.entries(built)) write(file, text);
  const site = createWebServer(renderer, {
    company: { email: 'biuro@example.com' },
    brand: { name: 'Firma', version: '1' },
    publicUrl: 'https://site.example',
    widgetsUrl: '/widgets/',
    handledDays: () => 180,
    content: () => NO_EDITS,
    news: { current: () => NO_NEWS, isLoaded: () => true },
    languages: ['pl', 'en'],
    distDir,
    ...options,
  });
  const server = new Koa().use(site.servePages).use(site.serve).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    rmSync(distDir, { recursive: true });
  });
  const { port } = server.address();
  return {
    write,
    remove: (file) => rmSync(join(distDir, file)),
    get: (path, headers) =>
      fetch(`http://127.0.0.1:${port}${path}`, { headers, redirect: 'manual' }),
    /** Unlike fetch, sends the path exactly as given. */
    rawStatus: async (path) => {
      const [response] = await once(httpGet({ host: '127.0.0.1', port, path }), 'response');
      return response.resume().statusCode;
    },
  };
}

afterEach(() => vi.useRealTimers());

it('renders again when the date changes in Warsaw, not in UTC', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-04-02T21:59:00Z') });
  const { get } = await serve();
  expect((await (await get('/')).json()).settings.today).toBe('2027-04-02');
  vi.setSystemTime(new Date('2027-04-02T22:00:30Z'));
  expect((await (await get('/')).json()).settings.today).toBe('2027-04-03');
});

it('hands the renderer the public settings and nothing else', async () => {
  const { get } = await serve({ smtpUrl: 'smtp://user:secret@mail.example' });
  expect(await (await get('/')).text()).not.toMatch(/secret|reduta-site-/);
});

it('compresses as the client allows and answers 304 to a known ETag', async () => {
  const { get } = await serve();
  for (const [accepted, used] of [
    ['gzip, deflate, br', 'br'],
    ['gzip, br;q=0', 'gzip'],
    ['identity', null],
  ]) {
    const response = await get('/kontakt', { 'Accept-Encoding': accepted });
    expect(response.headers.get('content-encoding')).toBe(used);
    expect((await response.json()).path).toBe('/kontakt');
  }
  const etag = (await get('/kontakt')).headers.get('etag');
  expect((await get('/kontakt', { 'If-None-Match': etag })).status).toBe(304);
  expect((await get('/', { 'If-None-Match': etag })).status).toBe(200);
});

it('sends a strict policy that admits the remote and the hashed inline elements', async () => {
  const { get } = await serve({ widgetsUrl: 'https://cdn.example/w/' });
  const { headers } = await get('/');
  const policy = headers.get('content-security-policy');
  expect(policy).toMatch(/script-src 'self' https:\/\/cdn\.example 'sha256-[^']+';/);
  expect(policy).toContain("frame-ancestors 'none'");
  expect(policy).not.toContain('unsafe');
  expect(headers.get('strict-transport-security')).toContain('max-age=');
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});

it('picks up rebuilt widgets and keeps a removed chunk for open tabs', async () => {
  const { get, write, remove } = await serve();
  write('widgets/remoteEntry.js', 'old');
  write('widgets/form-AbCd12_4.js', 'old chunk');
  const entry = await get('/widgets/remoteEntry.js');
  const chunk = await get('/widgets/form-AbCd12_4.js');
  expect(entry.headers.get('cache-control')).toBe('no-cache');
  expect(chunk.headers.get('cache-control')).toContain('immutable');
  expect(chunk.headers.get('access-control-allow-origin')).toBe('*');

  write('widgets/remoteEntry.js', 'new');
  write('widgets/manifest.json', '{"Toasts":["new.js"]}');
  remove('widgets/form-AbCd12_4.js');
  expect(await (await get('/widgets/remoteEntry.js')).text()).toBe('new');
  expect(await (await get('/widgets/form-AbCd12_4.js')).text()).toBe('old chunk');
  await expect
    .poll(async () => (await (await get('/')).json()).widgetChunks)
    .toEqual({ Toasts: ['/widgets/new.js'] });
});

it('writes its address into standalone.js, in every encoding and after a rebuild', async () => {
  const { get, write, remove } = await serve(
    {},
    { 'embed/standalone.js': `one("${PUBLIC_URL_MARK}")`, 'embed/standalone.js.br': 'unfilled' },
  );
  for (const encoding of ['br', 'gzip', 'identity']) {
    const response = await get('/embed/standalone.js', { 'Accept-Encoding': encoding });
    expect(response.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(response.headers.get('access-control-allow-origin')).toBe('*');
    expect(await response.text()).toBe('one("https://site.example")');
  }

  const text = async () => (await get('/embed/standalone.js')).text();
  remove('embed/standalone.js');
  expect(await text()).toBe('one("https://site.example")');
  write('embed/standalone.js', `two("${PUBLIC_URL_MARK}","${PUBLIC_URL_MARK}/api")`);
  expect(await text()).toBe('two("https://site.example","https://site.example/api")');
});

it("answers a missing widget file with a 404 that a partner's page may read", async () => {
  const { get } = await serve();
  const answer = async (path) => {
    const { status, headers } = await get(path);
    const names = ['access-control-allow-origin', 'cross-origin-resource-policy', 'cache-control'];
    return [status, ...names.map((name) => headers.get(name))];
  };
  for (const path of ['/embed/form-AbCd12_4.js', '/widgets/gone.js', '/embed/standalone.js.map']) {
    expect(await answer(path), path).toEqual([404, '*', 'cross-origin', 'no-cache']);
  }
  expect(await answer('/embedded.js')).toEqual([404, null, 'same-origin', 'no-cache']);
});

it('keeps the files that it started with through a build, asked for or not', async () => {
  const built = {
    'shell/client/assets/shell-AbCd12_4.js': 'old shell',
    'shell/server/assets/inter-AbCd12_4.woff2': 'old font',
    'widgets/form-AbCd12_4.js': 'old form',
    'panel/index.html': 'old panel',
  };
  const { get, write, remove } = await serve({}, built);
  Object.keys(built).forEach(remove);
  write('panel/index.html', 'new panel');
  write('shell/client/assets/shell-EfGh56_7.js', 'new shell');
  const paths = [
    '/assets/shell-AbCd12_4.js',
    '/assets/inter-AbCd12_4.woff2',
    '/widgets/form-AbCd12_4.js',
    '/panel',
    '/assets/shell-EfGh56_7.js',
  ];
  const texts = await Promise.all(paths.map(async (path) => (await get(path)).text()));
  expect(texts).toEqual([...Object.values(built), 'new shell']);
});

it('serves the panel on all its paths, unindexed', async () => {
  const { get, write } = await serve();
  write('panel/index.html', 'panel');
  for (const path of ['/panel', '/panel/', '/panel/wiadomosci/V1StGXR8_Z5jdHi6B-myT']) {
    const response = await get(path);
    expect([await response.text(), response.headers.get('x-robots-tag')]).toEqual([
      'panel',
      'noindex, nofollow',
    ]);
  }
});

it('serves nothing from outside the public folders and redirects to no other site', async () => {
  const { rawStatus, write } = await serve();
  write('api/main.js', 'server code');
  write('shell/server/renderer.js', 'server code');
  for (const path of [
    '/widgets/../api/main.js',
    '/widgets/%2e%2e/api/main.js',
    '/embed/..%2fapi/main.js',
    '/../server/renderer.js',
    '/renderer.js',
    '//other.example/',
    '/%E0%A4%A',
    '/constructor',
  ]) {
    expect([path, await rawStatus(path)]).toEqual([path, 404]);
  }
});
