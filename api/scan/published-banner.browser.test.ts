/** @module-tag release */
import { beforeAll, describe, expect, it } from 'vitest';
import { CHAT } from '#testing/browser/published-stage';
import { webPage } from '#testing/scan/loopback-web';
import { leaksOf, scanSuite, shortName } from '#testing/scan/scan-suite';

const suite = scanSuite();

const own = (id, category, fields) => ({
  ...CHAT,
  id,
  name: `Usługa ${id}`,
  category,
  cookies: [],
  ...fields,
});

describe('a site with a published banner', () => {
  let report;
  const findingsOf = (name) => report.findings.filter((finding) => shortName(finding) === name);
  const standings = (name) =>
    Object.fromEntries(findingsOf(name).map(({ phase, standing }) => [phase, standing]));
  const fixOf = (name, phase = 'before') =>
    report.fixes[findingsOf(name).find((finding) => finding.phase === phase).fix];

  beforeAll(async () => {
    const { web } = suite;
    const at = web.url;
    const line = await suite.publish('sklep.test', [
      'google-analytics',
      'vimeo',
      CHAT,
      own('platnosci', 'necessary', { hosts: ['pay.test'], cookies: [{ name: 'koszyk' }] }),
      own('statystyki', 'analytics', { hosts: ['stats.sklep.test'] }),
    ]);
    web.put(
      'pay.test/pay.js',
      `fetch('${at('api.pay.test/x')}'); fetch('${at('bat.bing.com/action')}')`,
    );
    web.put(
      'czat.test/chat.js',
      `document.cookie = 'czat_id=1'; document.cookie = 'rozmowa=1';
      new Image().src = '${at('avatars.test/a.svg')}';
      const ping = () => fetch('${at('czat.test/ping')}');
      setInterval(ping, 400);
      addEventListener('reduta:consent', ping)`,
    );
    web.put('czat.test/frame', '<script>localStorage.frameKey = 1</script>');
    const page = webPage(
      `<script src="${at('www.google-analytics.com/analytics.js')}"></script>
      <script src="${at('cdnjs.cloudflare.com/lib.js')}"></script>
      <script src="${at('sklep.disqus.com/embed.js')}"></script>
      <script src="${at('static.cloudflareinsights.com/beacon.js')}"></script>
      <script src="${at('nobody-knows.test/x.js')}"></script>
      <script src="${at('stats.sklep.test/matomo.js')}"></script>
      <img alt="" src="${at('static.sklep.test/logo.svg')}">
      <script src="${at('pay.test/pay.js')}"></script>
      <script data-consent="necessary" src="${at('captcha.test/c.js')}"></script>
      <script type="text/plain" data-service="czat" data-src="${at('czat.test/chat.js')}"></script>
      <iframe title="Czat" data-service="czat" data-src="${at('czat.test/frame')}"></iframe>
      <script type="text/plain" data-consent="analytics" data-src="${at('static.hotjar.com/c.js')}"></script>
      <img alt="" src="${at('forbidden.test/blocked.svg')}">
      <script>localStorage.setItem('probe', 1); localStorage.removeItem('probe'); document.cookie = 'koszyk=1'</script>`,
      line,
    );
    const headers = {
      'Set-Cookie': 'PHPSESSID=abc; HttpOnly',
      'Content-Security-Policy': `img-src ${at('static.sklep.test')} ${at('avatars.test')}`,
    };
    report = await suite.scan(web.site('sklep.test', { '/': { body: page, headers } }), {
      waitSeconds: 0.5,
    });
  }, 120_000);

  it('is tested whole, and its version is named', () => {
    expect(report).toMatchObject({ gaps: [], banner: { version: 1 } });
  });

  it('has these leaks and no others', () => {
    expect(leaksOf(report)).toEqual([
      'bat.bing.com/action',
      'cdnjs.cloudflare.com/lib.js',
      'nobody-knows.test/x.js',
      'rozmowa',
      'sklep.disqus.com/embed.js',
      'static.cloudflareinsights.com/beacon.js',
      'stats.sklep.test/matomo.js',
      'www.google-analytics.com/analytics.js',
    ]);
  });

  it('names a service by the banner, the catalogue or third-party-web, and otherwise not at all', () => {
    const serviceOf = (name) => findingsOf(name)[0].service;
    expect(serviceOf('czat.test/chat.js')).toBe('czat');
    expect(serviceOf('czat_id')).toBe('czat');
    expect(serviceOf('static.hotjar.com/c.js')).toBe('hotjar');
    expect(serviceOf('sklep.disqus.com/embed.js')).toBe('Disqus');
    expect(serviceOf('nobody-knows.test/x.js')).toBeNull();
    expect(serviceOf('PHPSESSID')).toBeNull();
  });

  it("leaves out our requests and keys, the site's own files, and what the page's policy stopped", () => {
    const names = report.findings.map(({ name }) => name).join('\n');
    expect(names).not.toMatch(/127\.0\.0\.1|cookieConsent|logo\.svg|blocked\.svg/);
  });

  it('takes the word of the site for what is necessary', () => {
    for (const name of ['pay.test/pay.js', 'api.pay.test/x', 'koszyk', 'captcha.test/c.js']) {
      expect(standings(name).before, name).toBe('necessary');
    }
  });

  it('asks about an undeclared cookie of its own, but not about a key that was only tried', () => {
    expect(standings('PHPSESSID')).toMatchObject({ before: 'question', withdrawn: 'question' });
    expect(findingsOf('probe')).toEqual([]);
  });

  it('tells what a withdrawal cannot stop from what it should have removed', () => {
    expect(standings('czat_id')).toEqual({ accepted: 'consented' });
    expect(standings('rozmowa')).toEqual({ accepted: 'consented', withdrawn: 'leak' });
    expect(fixOf('rozmowa', 'withdrawn').advice).toEqual(['list-cookie']);
    expect(standings('czat.test/ping')).toEqual({
      accepted: 'consented',
      withdrawn: 'until-reload',
    });
    expect(standings('frameKey')).toEqual({ accepted: 'consented' });
  });

  it('compares what ran with consent against the banner', () => {
    expect(report.comparison.unseen).toEqual(['Vimeo']);
    expect(report.comparison.undeclared).toEqual(
      expect.arrayContaining(['Hotjar', 'Disqus', 'nobody-knows.test']),
    );
    // The chat's own pictures are the chat's.
    expect(report.comparison.undeclared.join()).not.toMatch(/avatars|Czat|Google Analytics/);
    expect(report.services.map(({ name }) => name)).toContain('Usługa statystyki');
  });

  it('marks a tag with its declared service, or else with a category', () => {
    const src = suite.web.url('www.google-analytics.com/analytics.js');
    expect(fixOf('www.google-analytics.com/analytics.js')).toMatchObject({
      line: 10,
      tag: `<script src="${src}"></script>`,
      corrected: `<script type="text/plain" data-service="google-analytics" data-consent-src="${src}"></script>`,
    });
    expect(fixOf('nobody-knows.test/x.js').advice).toEqual([
      'gate',
      'choose-category',
      'declare-service',
    ]);
    expect(fixOf('cdnjs.cloudflare.com/lib.js').advice).toContain('host-it');
  });
});

it('reports the first moment alone on a site with another banner, and does not pass it', async () => {
  const { web } = suite;
  const head = `<script src="${web.url('consent.cookiebot.com/uc.js')}"></script>`;
  const report = await suite.scan(web.site('obcy.test', { '/': webPage('', head) }));
  expect(report).toMatchObject({
    verdict: 'unfinished',
    banner: null,
    phases: ['before'],
    gaps: [{ reason: 'no-banner' }],
  });
  expect(report.findings).toMatchObject([{ service: 'cookiebot', leak: false }]);
});

it('does not pass a banner that forgets the choice', async () => {
  const report = await suite.scan(
    suite.web.site('podglad.test', { '/': webPage(suite.banner('preview')) }),
  );
  expect(report).toMatchObject({ verdict: 'unfinished', gaps: [{ reason: 'choice' }] });
});

it('passes a page that reloads at every choice, keeps it under its own key and hosts our script', async () => {
  const standalone = await (await fetch(`${suite.product.url}/embed/standalone.js`)).text();
  const page = webPage(`<script async src="/js/reduta.js"></script>
    <reduta-cookie-banner storage-key="zgody"></reduta-cookie-banner><reduta-contact-form></reduta-contact-form>
    <script>const was = localStorage.zgody; addEventListener('reduta:consent', () => localStorage.zgody !== was && location.reload())</script>`);
  const report = await suite.scan(
    suite.web.site('wlasny.test', { '/': page, '/js/reduta.js': standalone }),
  );
  expect(report).toMatchObject({ verdict: 'clean', findings: [] });
});
