import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { webPage } from '#testing/scan/loopback-web';
import { leaksOf, scanSuite } from '#testing/scan/scan-suite';

const suite = scanSuite({ product: false });
const script = (code) => webPage(`<script>${code}</script>`);
const linksTo = (...paths) => webPage(paths.map((path) => `<a href="${path}">Dalej</a>`).join(''));
const pathsOf = ({ pages }) => pages.map((page) => new URL(page).pathname);
const gapsOf = ({ gaps }) =>
  gaps.flatMap(({ reason, page }) => (page ? `${new URL(page).pathname} ${reason}` : []));
const redirect = (Location) => ({ status: 302, headers: { Location } });

function endless(_request, response) {
  const chunk = Buffer.alloc(65_536);
  const write = () => !response.destroyed && response.write(chunk, write);
  write();
}

describe('finding the pages', () => {
  it(
    'takes them from links and sitemaps, from many sections, and skips what is no page of the site',
    { tags: 'release' },
    async () => {
      const { web } = suite;
      const at = (path) => web.url(`www.mapa.test${path}`);
      const posts = ['/blog/1', '/blog/2', '/blog/3'];
      web.put('mapa.test/', redirect(at('/')));
      web.site('www.mapa.test', {
        '/': linksTo(
          ...posts,
          '/?sort=1',
          '/brak',
          '/cennik.pdf',
          '/plik',
          '/wyjscie',
          '/stary#x',
          web.url('obcy.test/'),
          '/kontakt',
        ),
        ...Object.fromEntries([...posts, '/kontakt', '/ukryta'].map((path) => [path, webPage('')])),
        '/plik': { headers: { 'Content-Disposition': 'attachment' } },
        '/wyjscie': redirect(web.url('obcy.test/profil')),
        '/stary': redirect('/'),
        '/robots.txt': `Sitemap: ${at('/index.xml')}\nSitemap: ${web.url('obcy.test/map.xml')}`,
        '/index.xml': `<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"><sitemap><loc>${at('/strony.xml.gz')}</loc></sitemap></sitemapindex>`,
        '/strony.xml.gz': {
          body: gzipSync(`<urlset><url><loc> ${at('/ukryta')} </loc></url></urlset>`),
        },
      });
      const report = await suite.scan(web.url('mapa.test/'), { pages: 4 });
      expect(pathsOf(report).sort()).toEqual(['/', '/blog/1', '/kontakt', '/ukryta']);
      expect(report).toMatchObject({ findings: [], gaps: [{ reason: 'no-banner' }] });
      expect(web.hits.join()).not.toMatch(/obcy\.test|cennik/);
    },
  );

  it.each([
    ['status', { status: 503 }],
    ['not-a-page', { headers: { 'Content-Type': 'application/json' }, body: '{}' }],
    ['loops', redirect('/')],
    ['unreachable', (request) => request.destroy()],
  ])(
    'does not pass a site whose first page gives "%s"',
    { tags: 'release' },
    async (reason, answer) => {
      const report = await suite.scan(suite.web.site(`${reason}.test`, { '/': answer }));
      expect(report).toMatchObject({
        verdict: 'unfinished',
        pages: [],
        phases: [],
        gaps: [{ reason }],
      });
    },
  );
});

describe('a page that misbehaves', () => {
  it(
    'is closed at its limit, and the scan goes on to the next',
    { tags: 'release', timeout: 120_000 },
    async () => {
      const { web } = suite;
      web.put('zly.test/bez-konca', endless);
      const pages = {
        '/petla': script(
          `fetch('${web.url('przed-petla.test/hit')}'); setTimeout(() => { for (;;); }, 100)`,
        ),
        '/odswieza': script('location.reload()'),
        '/zalew': script(
          'setInterval(() => { for (let i = 0; i < 20; i++) fetch("/x?" + Math.random()) })',
        ),
        '/bajty': script(
          'fetch("/bez-konca").then((answer) => answer.body.pipeTo(new WritableStream()))',
        ),
        '/milczy': () => undefined,
        '/wisi': webPage('<img src="/milczy">'),
        '/dobra': script(`fetch('${web.url('po-wszystkim.test/hit')}')`),
      };
      const url = web.site('zly.test', { '/': linksTo(...Object.keys(pages)), ...pages });
      const report = await suite.scan(url, {
        limits: { loadMs: 3000, visitMs: 8000, requests: 100, bytes: 1e6 },
      });
      expect(gapsOf(report)).toEqual([
        '/petla hung',
        '/odswieza loops',
        '/zalew requests',
        '/bajty bytes',
        '/milczy slow',
        '/wisi slow',
      ]);
      expect(leaksOf(report)).toEqual(['po-wszystkim.test/hit', 'przed-petla.test/hit']);
    },
  );

  it('submits no form, opens no window, saves no file and goes to no other site', async () => {
    const { web } = suite;
    const at = (path) => web.url(`cel.test${path}`);
    const form = (method, path) =>
      `<form method="${method}" action="${at(path)}" target="ramka"><button>Wyślij</button></form>`;
    const url = web.site('natret.test', {
      '/': webPage(`<a href="/ucieka">Dalej</a><iframe name="ramka"></iframe>${form('post', '/post')}${form('get', '/get')}
        <div id="cien"></div><a id="okno" target="_blank" href="${at('/link')}">Okno</a><a id="plik" download href="/duzy">Plik</a>
        <script>
          document.forms[0].submit();
          document.forms[1].querySelector('button').click();
          cien.attachShadow({ mode: 'open' }).innerHTML = '${form('get', '/cien')}';
          cien.shadowRoot.querySelector('button').click();
          for (let i = 0; i < 50; i++) open('${at('/okno')}');
          okno.click();
          plik.click();
          alert('a'); confirm('b');
          onbeforeunload = (event) => event.preventDefault();
        </script>`),
      '/ucieka': script(`location.href = '${at('/ucieczka')}'`),
      '/duzy': { body: 'x' },
    });
    const report = await suite.scan(url);
    expect(web.hits.filter((hit) => hit.includes('cel.test'))).toEqual([]);
    expect(leaksOf(report)).toEqual(
      ['/cien', '/get', '/link', '/okno', '/post'].map((path) => `cel.test${path}`),
    );
    expect(gapsOf(report)).toEqual([]);
  });

  it(
    'cannot fill the report, or the memory, with names of megabytes',
    { tags: 'release' },
    async () => {
      const page = script(
        `const long = 'x'.repeat(1e6); localStorage[long] = 1; fetch('${suite.web.url('dlugi.test/')}' + long)`,
      );
      const report = await suite.scan(suite.web.site('dlugie.test', { '/': page }));
      expect(report.findings.map(({ kind }) => kind).sort()).toEqual(['request', 'storage']);
      expect(JSON.stringify(report.findings).length).toBeLessThan(5000);
    },
  );

  it('cannot outlast the time of the whole scan', { tags: 'release' }, async () => {
    const url = suite.web.site('wolny.test', { '/': script('for (;;);') });
    const report = await suite.scan(url, { pages: 1, waitSeconds: 0, limits: { perPageMs: 1000 } });
    expect(report).toMatchObject({ verdict: 'unfinished', gaps: [{ reason: 'time' }] });
  });

  it(
    'is not passed when there is more to report than a report holds',
    { tags: 'release' },
    async () => {
      const url = suite.web.site('pelny.test', {
        '/': script('for (let i = 0; i < 20; i++) localStorage[i] = 1'),
      });
      const report = await suite.scan(url, { limits: { findings: 10 } });
      expect(report.findings).toHaveLength(10);
      expect(report.gaps).toContainEqual({ reason: 'findings' });
    },
  );
});

describe('the guard', () => {
  /** Stands for a private machine: it is on 127.0.0.2, while 127.0.0.1 plays the public web. */
  async function startInnerServer() {
    const inner = { contacts: 0, port: 0 };
    const tcp = createServer((socket) => {
      inner.contacts++;
      socket.destroy();
    });
    await once(tcp.listen(0, '127.0.0.2'), 'listening');
    inner.port = tcp.address().port;
    const udp = createSocket('udp4').on('message', () => inner.contacts++);
    await once(udp.bind(inner.port, '127.0.0.2'), 'listening');
    onTestFinished(() => void [tcp.close(), udp.close()]);
    return inner;
  }
  const ADDRESSES = {
    'inner.test': ['127.0.0.2'],
    'both.test': ['127.0.0.1', '127.0.0.2'],
    '127.0.0.2': ['127.0.0.2'],
  };
  const resolve = async (host) =>
    (ADDRESSES[host] ?? ['127.0.0.1']).map((address) => ({ address, family: 4 }));

  function putReachingSite(host, { port }) {
    const inner = `http://127.0.0.2:${port}`;
    return suite.web.site(host, {
      '/': webPage(`<img src="${inner}/a"><img src="/przekierowanie"><iframe src="http://inner.test:${port}/"></iframe>
        <script>
          fetch('http://both.test:${port}/');
          fetch('http://2130706434:${port}/');
          new WebSocket('ws://127.0.0.2:${port}/');
          new Worker('/worker.js');
          const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.2:${port}' }] });
          peer.createDataChannel('x');
          peer.setLocalDescription();
        </script>`),
      '/przekierowanie': redirect(`${inner}/b`),
      '/worker.js': `fetch('${inner}/c')`,
    });
  }

  it('lets nothing that a page loads or redirects to reach a refused address', async () => {
    const inner = await startInnerServer();
    const mayReach = (address) => address === '127.0.0.1';
    const report = await suite.scan(putReachingSite('siega.test', inner), {
      resolve,
      mayReach,
      waitSeconds: 1,
    });
    expect(inner.contacts).toBe(0);
    expect(gapsOf(report)).toEqual(['/ private']);

    await suite.scan(putReachingSite('siega.test', inner), { resolve });
    expect(inner.contacts).toBeGreaterThan(4);
  });

  it('refuses a site on loopback unless private addresses are allowed', async () => {
    const url = suite.web.site('prywatny.test', { '/': webPage('') });
    const report = await suite.scan(url, { allowPrivate: false });
    expect(report).toMatchObject({ verdict: 'unfinished', gaps: [{ reason: 'private' }] });
    expect(suite.web.hits.join()).not.toContain('prywatny.test');
  });

  it('does not follow the first page to an origin that may not be scanned', async () => {
    const { web } = suite;
    const url = web.site('partner.test', { '/': redirect(web.url('nieznany.test/')) });
    const report = await suite.scan(url, {
      mayScan: (origin) => origin === web.url('partner.test'),
    });
    expect(report).toMatchObject({
      verdict: 'unfinished',
      findings: [],
      gaps: [{ reason: 'left' }],
    });
    expect(web.hits.join()).not.toContain('nieznany.test');
  });
});
