/** @module-tag release */
import { beforeAll, describe, expect, it } from 'vitest';
import { CHAT } from '#testing/browser/published-stage';
import { webPage } from '#testing/scan/loopback-web';
import { leaksOf, scanSuite, shortName } from '#testing/scan/scan-suite';
import { reportAsJson } from './report/as-json';
import { reportAsText } from './report/as-text';

const suite = scanSuite();
const at = (address) => suite.web.url(address);
const gated = (code) => `<script type="text/plain" data-consent="analytics">${code}</script>`;
const findingsOf = ({ findings }, name) =>
  findings.filter((finding) => shortName(finding) === name);
const fixOf = (report, name) =>
  report.fixes[findingsOf(report, name).findLast(({ leak }) => leak)?.fix];

describe('what a withdrawal leaves behind', () => {
  let report;
  beforeAll(async () => {
    const body = [
      suite.banner('clear-analytics="_sciezka"'),
      gated(`fetch('/collect')`),
      gated(`const n = '_st'; document.cookie = n + '_id=1'; localStorage.setItem(n + '_q', 1)`),
      gated(
        `document.cookie = '_v_' + Date.now() + '=1'; document.cookie = '_sciezka=1; path=/sklep'`,
      ),
      gated(`navigator.serviceWorker.register('/sw.js')`),
      `<script>
        sessionStorage['scroll:' + Math.random().toString(36).slice(2)] = 0;
        sessionStorage.views = Number(sessionStorage.views ?? 0) + 1;
        if (sessionStorage.views > 2) localStorage.newsletterShown = 1;
        addEventListener('reduta:consent', ({ detail }) => detail.analytics && (localStorage.ownStats = 1));
      </script>`,
    ];
    const url = suite.web.site('resztki.localhost', {
      '/': webPage(body.join('\n')),
      '/collect': { headers: { 'Set-Cookie': 'FPID=1; Max-Age=99999; HttpOnly' } },
      '/sw.js': `onfetch = () => void fetch('${at('worker.test/hit')}')`,
    });
    report = await suite.scan(url, { waitSeconds: 0.5 });
  }, 120_000);

  it("is a leak if consent let it in, and not if it is the site's own state", () => {
    const names = new Set(leaksOf(report).map((name) => name.replace(/\d+$/, 'N')));
    expect([...names]).toEqual([
      'FPID',
      '_sciezka',
      '_st_id',
      '_st_q',
      '_v_N',
      'ownStats',
      'worker.test/hit',
    ]);
  });

  it('is cleared under the category of the tag that set it, by a name that will recur', () => {
    expect(fixOf(report, '_st_id').corrected).toBe(
      '<reduta-cookie-banner clear-analytics="_sciezka _st_id _v_*">',
    );
    expect(fixOf(report, '_st_q').corrected).toContain(
      `has('analytics')) localStorage.removeItem("_st_q")`,
    );
    expect(fixOf(report, 'ownStats').advice).toContain('choose-category');
  });

  it('is explained where no banner can remove it', () => {
    const advice = ['FPID', '_sciezka', 'worker.test/hit'].map(
      (name) => fixOf(report, name).advice,
    );
    expect(advice).toEqual([['http-only'], ['cookie-path'], ['service-worker']]);
  });
});

it('looks at hash routes, names with dots, error pages and small scrolling boxes, and skips what leads away', async () => {
  const pixel = (host) => `<img src="${at(`${host}/p.svg`)}">`;
  const links = ['#/kontakt', '/zespol/jan.nowak', '/brak', '/admin', '/allegro'].map(
    (href) => `<a href="${href}">Dalej</a>`,
  );
  const url = suite.web.site('trasy.test', {
    '/': webPage(`${links}<div style="height:300px;overflow:auto"><p style="height:2000px"></p><p id="dol">x</p></div>
      <script>
        if (location.hash) document.write('${pixel('route.test')}');
        new IntersectionObserver(([seen]) => seen.isIntersecting && fetch('${at('box.test/hit')}')).observe(dol);
      </script>`),
    '/zespol/jan.nowak': { body: webPage(pixel('dotted.test')) },
    '/brak': { status: 404, body: webPage(pixel('missing.test')) },
    '/admin': { status: 403, body: 'Zaloguj się' },
    '/allegro': webPage('', `<meta http-equiv="refresh" content="0;url=${at('partner.test/')}">`),
  });
  const report = await suite.scan(url);
  expect(leaksOf(report)).toEqual([
    'box.test/hit',
    'dotted.test/p.svg',
    'missing.test/p.svg',
    'route.test/p.svg',
  ]);
  expect(report.pages.map((page) => page.replace(url, '/')).sort()).toEqual([
    '/',
    '/#/kontakt',
    '/zespol/jan.nowak',
  ]);
  expect(report.gaps).toEqual([{ reason: 'no-banner' }]);
});

it("reports the hints that a visitor's browser acts on and the scan's does not", async () => {
  const head = `<link rel="icon" href="${at('icon.test/i.svg')}">
    <script type="speculationrules">{"prefetch":[{"urls":["${at('ahead.test/page')}", "/own"]}]}</script>`;
  const url = suite.web.site('podpowiedzi.test', {
    '/': {
      body: webPage('<iframe src="/ramka"></iframe>', head),
      headers: { Link: `</a.css>; rel=preload, <${at('header.test')}>; rel="preconnect"` },
    },
    '/ramka': `<link rel="preconnect" href="${at('framed.test')}">`,
  });
  const report = await suite.scan(url);
  expect(leaksOf(report)).toEqual([
    'ahead.test/page',
    'framed.test/',
    'header.test/',
    'icon.test/i.svg',
  ]);
  expect(['header.test/', 'ahead.test/page'].map((name) => fixOf(report, name).advice)).toEqual([
    ['link-header'],
    ['no-gate'],
  ]);
});

it("hides a cookie's value in pages, keys and paths too, and says where a fix lacks one", async () => {
  const url = suite.web.site('wartosci.test', {
    '/': {
      headers: { 'Set-Cookie': ['PHPSESSID=s3cr3tS3SJA', 'j=a:b/s3cr3t'] },
      body: webPage('<a href="/p?PHPSESSID=s3cr3tS3SJA">Dalej</a>'),
    },
    '/p': webPage(
      `<script src="${at('t.test/t.js')}?id=s3cr3tS3SJA"></script><script src="/own.js"></script>`,
    ),
    '/own.js': `localStorage.cart_s3cr3tS3SJA = 1; fetch('${at('t.test/p/a%3Ab%2Fs3cr3t/x')}')`,
  });
  const report = await suite.scan(url);
  expect(report.pages).toHaveLength(2);
  expect(reportAsJson(report, 'en')).not.toContain('s3cr3t');
  expect(fixOf(report, 't.test/t.js').advice).toContain('hidden-value');
});

it('blames the tag that holds the address, and writes fixes that can be told apart and work', async () => {
  const comment = `/* ${'Ta sama wtyczka. '.repeat(12)} */\r\n`;
  const body = [
    '<script>const bus = []</script>',
    `<script>bus.push(() => fetch('${at('listener.test/hit')}'))</script>`,
    '<script>bus[0]()</script>',
    `<script>${comment}fetch('${at('one.test/hit')}')</script>`,
    `<script>${comment}fetch('${at('two.test/hit')}')</script>`,
    `<iframe class="video lazyload" src="about:blank" data-lazy-src="${at('lazy.test/embed')}"></iframe>`,
    '<script src="/lazy.js"></script>',
    `<script type="importmap">{"imports":{"m":"${at('mapped.test/m.js')}"}}</script><script type="module">import 'm'</script>`,
    `<script src="${at('unknown.test/s.js')}"></script>`,
  ];
  suite.web.put('unknown.test/s.js', `document.cookie = '_ga=1'; localStorage.vid = 1`);
  const url = suite.web.site('wtyczki.test', {
    '/': webPage(body.join('\n')),
    '/lazy.js': `for (const tag of document.querySelectorAll('.lazyload')) tag.src = tag.dataset.lazySrc`,
  });
  const report = await suite.scan(url);
  expect(fixOf(report, 'listener.test/hit').tag).toBe(body[1]);
  expect(fixOf(report, 'one.test/hit').tag).toContain('one.test');
  expect(fixOf(report, 'two.test/hit').tag).toContain('two.test');
  expect(fixOf(report, 'lazy.test/embed')).toMatchObject({
    corrected: `<iframe data-consent="marketing" class="video" data-consent-src="${at('lazy.test/embed')}">`,
    advice: expect.arrayContaining(['lazy-loader']),
  });
  expect(fixOf(report, 'mapped.test/m.js').corrected ?? '').not.toContain('imports');
  expect(report.services.find(({ name }) => name === 'wtyczki.test')).toBeUndefined();
  expect(reportAsText(report, 'en')).not.toMatch(/\*\/\n *\n/);
});

it('takes the word of the site for a necessary host, and not for a stranger that it brings in', async () => {
  const line = await suite.publish('pliki.test', [
    { ...CHAT, id: 'pliki', category: 'necessary', hosts: ['cdn.test'] },
    'google-analytics',
  ]);
  suite.web.put(
    'cdn.test/app.js',
    `document.cookie = 'koszyk=1'; import('${at('stranger.test/t.js')}')`,
  );
  suite.web.put(
    'stranger.test/t.js',
    `document.cookie = '_t=1'; fetch('${at('stranger.test/hit')}')`,
  );
  suite.web.put('other.test/s.js', `document.cookie = '_ga=1'; localStorage.vid = 1`);
  const scripts = ['cdn.test/app.js', 'other.test/s.js'].map(
    (address) => `<script src="${at(address)}"></script>`,
  );
  const report = await suite.scan(
    suite.web.site('pliki.test', { '/': webPage(scripts.join(''), line) }),
  );
  const standings = ['koszyk', 'stranger.test/t.js', 'stranger.test/hit', '_t'].map(
    (name) => findingsOf(report, name)[0].standing,
  );
  expect(standings).toEqual(['necessary', 'question', 'question', 'question']);
  expect(report.comparison.undeclared).toContain('stranger.test');
  // Setting a cookie of that name does not make a script Google Analytics.
  expect(fixOf(report, 'other.test/s.js').corrected).toContain('data-consent="analytics"');
  expect(fixOf(report, 'vid').corrected).toContain(`has('analytics')`);
  expect(findingsOf(report, 'koszyk').map(({ phase }) => phase)).toEqual(report.phases);
});
